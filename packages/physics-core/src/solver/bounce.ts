import { solveContacts } from './solveContacts'
import type { World } from './World'

/** Slower meetings (u/s) do not bounce, which ends the endless series of ever smaller hops. */
export const BOUNCE_SPEED = 1.5
const PASSES = 8

/**
 * Finishes the impacts of this step, now that the bodies have moved up to each other. First the
 * points stop, with friction; then they spring apart without it. Doing both at once can create
 * energy when a corner strikes (Kane's paradox).
 */
export function bounce(world: World): void {
  const { contacts, contactCount } = world
  const threshold = BOUNCE_SPEED * world.pace
  let anyImpact = false

  for (let next = 0; next < contactCount; next++) {
    const contact = contacts[next]
    const met = contact.push > 0
    if (met) contact.target = 0
    if (!met || contact.approach < threshold) {
      contact.approach = 0
      continue
    }
    const { first } = contact
    if (!contact.bothMove) {
      // It went on falling for the part of the step that came before the impact.
      const wait = Math.min(world.dt, Math.max(0, contact.gap) / contact.approach)
      contact.approach += world.gravity * contact.ny * wait
    }
    if (contact.approach > first.impactSpeed) {
      first.impactSpeed = contact.approach
      first.struck = contact.surface
    }
    first.dueUntil = world.visits + contactCount
    anyImpact = true
  }
  if (!anyImpact) return
  solveContacts(world, PASSES)

  for (let next = 0; next < contactCount; next++) {
    const contact = contacts[next]
    if (contact.approach > 0) {
      contact.target = world.restitution * contact.approach
      contact.first.dueUntil = world.visits + contactCount
    }
    contact.friction = contact.push = 0
  }
  solveContacts(world, PASSES)
}
