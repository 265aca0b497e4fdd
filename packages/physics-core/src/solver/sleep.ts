import { ASLEEP, type Body } from './Body'
import { SKIN } from './constants'
import { lookAhead } from './lookAhead'
import type { World } from './World'

/** A flat die slower than this (u/s) sleeps at once: usual friction would stop it within the step. */
export const QUIET_SPEED = 0.12
/** Every corner of the bottom face must be this close to the floor: under 0.25° of tilt. */
const FLAT = 0.002

/** Whether a whole face of the die is on the floor. */
export function liesFlat({ y, corners, hull }: Body): boolean {
  let low = 0
  for (let at = 1; at < hull.size; at += 3) if (y + corners[at] < FLAT) low++
  return low >= hull.cornersPerFace
}

/**
 * Puts still dice to sleep, but only those that can be read: flat on the floor and clear of the
 * others. So a world with nothing awake is a finished roll.
 */
export function sleep(world: World): void {
  const { awake, awakeCount } = world
  const quietReach = QUIET_SPEED * world.pace * world.dt
  world.awakeCount = 0
  for (let next = 0; next < awakeCount; next++) {
    const body = awake[next]
    if (body.pushed && body.reach < quietReach && body.nearestDie > SKIN / 3 && liesFlat(body)) {
      body.state = ASLEEP
      body.vx = body.vy = body.vz = body.wx = body.wy = body.wz = 0
      lookAhead(world, body)
    } else awake[world.awakeCount++] = body
  }
}
