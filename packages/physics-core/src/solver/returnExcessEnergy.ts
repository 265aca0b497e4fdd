import { lookAhead } from './lookAhead'
import type { World } from './World'

/**
 * Several bounces at once, or lifting a sunken corner, can leave more energy than the step began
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
