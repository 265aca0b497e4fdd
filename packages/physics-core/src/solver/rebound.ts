import { solveContacts } from './solveContacts'
import { lookAhead, type World } from './World'

/** Slower meetings (u/s) do not rebound, which ends the endless series of ever smaller hops. */
export const REBOUND_SPEED = 1.5
const PASSES = 8

/**
 * Finishes the impacts of this step, now that the bodies have moved up to each other. First the
 * points stop, with friction; then they spring apart without it. Doing both at once can create
 * energy when a corner strikes (Kane's paradox).
 */
export function rebound(world: World): void {
  const { contacts, contactCount } = world
  const threshold = REBOUND_SPEED * world.pace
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
    contact.friction = 0
    contact.push = 0
  }
  solveContacts(world, PASSES)
}

/**
 * Several rebounds at once, or lifting a sunken corner, can leave more energy than the step began
 * with. The dice that gained are slowed by just enough to give the excess back. It covers the
 * bodies at `from` up to `to` in the awake list, and leaves them ready for the next step.
 */
export function returnExcessEnergy(world: World, from: number, to: number): void {
  const { awake } = world
  let excess = 0
  let available = 0
  for (let next = from; next < to; next++) {
    const body = awake[next]
    const before = body.energy
    lookAhead(world, body)
    const gain = body.energy - before
    excess += gain
    // From here on, `kinetic` is what this body may be asked for.
    if (gain < 1e-9) body.kinetic = 0
    available += body.kinetic
  }
  if (excess <= 0 || available === 0) return
  const slowing = Math.sqrt(Math.max(0, 1 - excess / available))
  for (let next = from; next < to; next++) {
    const body = awake[next]
    if (body.kinetic === 0) continue
    body.vx *= slowing
    body.vy *= slowing
    body.vz *= slowing
    body.wx *= slowing
    body.wy *= slowing
    body.wz *= slowing
    lookAhead(world, body)
  }
}
