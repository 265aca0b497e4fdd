import { drawBetween, type Random } from '../random/Random'
import type { Body } from '../solver/Body'
import { SKIN } from '../solver/constants'
import { lookAhead } from '../solver/lookAhead'
import { liesFlat } from '../solver/sleep'
import type { World } from '../solver/World'
import { findRoom } from './findRoom'
import type { Nudge } from './Trajectory'

/** A die slower than this (u/s) that is not flat is starting to stick. */
const STALLED_SPEED = 2.5
/** Seconds of sticking before it is let slide, and before it hops. Short, so it never looks still. */
const SLIDE_AFTER = 0.05
const HOP_AFTER = 0.22
/** A hop goes at most this far (u) along either axis. */
const HOP_RANGE = 4

/** Tosses a die towards free floor, rolling forward as if it had been knocked. */
function hop(world: World, body: Body, random: Random): void {
  const { gravity, pace } = world
  const room = findRoom(world, body, HOP_RANGE)
  const x = room.x - body.x + drawBetween(random, -0.15, 0.15)
  const z = room.z - body.z + drawBetween(random, -0.15, 0.15)
  const distance = Math.sqrt(x * x + z * z) + 1e-6
  // A die on top of others needs only a push; one on the floor may have to clear a neighbour.
  const drop = Math.max(0, body.y - body.hull.inradius)
  const height = Math.max(0.12, Math.min(1.6, 0.55 * distance) - drop)
  const rise = Math.sqrt(2 * gravity * height)
  const flight = (rise + Math.sqrt(2 * gravity * (height + drop))) / gravity
  // It rolls on after landing, so it aims short.
  const share = 0.85 / flight
  const tumble = (4 * pace) / distance
  body.vx = x * share
  body.vy = rise
  body.vz = z * share
  body.wx = z * tumble
  body.wy = drawBetween(random, -3, 3) * pace
  body.wz = -x * tumble
  lookAhead(world, body)
}

/**
 * Helps dice that have all but stopped without lying flat. Such a die first loses its grip, and
 * most slide down under their own weight. One that is wedged, or lies on top of others, hops.
 */
export function freeStuckDice(
  world: World,
  random: Random,
  report: (body: Body, kind: Nudge['kind']) => void,
): void {
  const { awake, dt, pace } = world
  for (let next = 0; next < world.awakeCount; next++) {
    const body = awake[next]
    const stalled = body.pushed && body.reach < STALLED_SPEED * pace * dt
    if (!stalled && !body.slippery && body.stuckTime === 0) continue
    const isDown = (stalled || body.slippery) && liesFlat(body)
    const leans = body.nearestDie < 3 * SKIN || body.nearestWall < 3 * SKIN
    if (isDown || !leans) body.slippery = false
    if (isDown && body.nearestDie > SKIN / 3) {
      body.stuckTime = 0
      continue
    }
    // Jostling wears the count down but does not clear it, or a rattling die would never be freed.
    const stuck = Math.max(0, body.stuckTime + (stalled ? dt : -dt / 2) * pace)
    body.stuckTime = stuck
    // A lone die that teeters on an edge gets twice as long to make up its mind.
    if (stuck > (leans ? HOP_AFTER : 2 * HOP_AFTER)) {
      body.stuckTime = 0
      body.slippery = false
      hop(world, body, random)
      report(body, 'hop')
    } else if (stuck > SLIDE_AFTER && leans && !isDown && !body.slippery) {
      body.slippery = true
      report(body, 'slide')
    }
  }
}
