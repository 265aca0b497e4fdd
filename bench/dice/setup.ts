import type { Physics, Roll } from '@pipkit/physics-core'
import { arenaOf, defaultTray } from '../../packages/physics-core/src/arena/tray'
import { USUAL_ROOM } from '../../packages/physics-core/src/solids/Solid'
import { solids } from '../../packages/physics-core/src/solids/solids'
import { SMOOTH_SURFACE } from '../../packages/physics-core/src/solver/prepareContacts'
import { REBOUND_SPEED } from '../../packages/physics-core/src/solver/rebound'
import { QUIET_SPEED } from '../../packages/physics-core/src/solver/sleep'
import { stepSeconds } from '../../packages/physics-core/src/solver/World'
import { mixedDice } from '../../packages/physics-core/src/testing/inspect'
import { launch, throwRandom } from '../../packages/physics-core/src/throw/launch'
import { resolvePhysics } from '../../packages/physics-core/src/throw/options'
import { built } from '../built'
import type { Setup, Start } from './Peer'

/** A peer cannot tell that a die lies flat, so it has to wait, or it would freeze one that teeters. */
const QUIET_SECONDS = 0.05

export const mixedRoll = (count: number, seed: number): Roll =>
  built.roll(mixedDice(count), { seed })

/** The default setup for `count` dice, read from the solver's own constants. */
export function setupFor(count: number, changes: Physics = {}): Setup {
  const tray = defaultTray(count, USUAL_ROOM)
  const physics = resolvePhysics(changes, tray)
  const peerSolids = Object.values(solids).map((solid) => {
    const faces = solid.faces.map((face) => face.corners)
    return [solid.name, { vertices: solid.vertices, faces, mass: physics.massOf(solid) }]
  })
  return {
    tray,
    solids: Object.fromEntries(peerSolids),
    step: stepSeconds(physics.gravity),
    gravity: physics.gravity,
    restitution: physics.restitution,
    reboundSpeed: REBOUND_SPEED,
    floorFriction: physics.friction,
    smoothFriction: physics.friction * SMOOTH_SURFACE,
    spinDamping: physics.spinDamping,
    sleepSpeed: QUIET_SPEED,
    sleepSeconds: QUIET_SECONDS,
  }
}

/** How `simulate` launches the dice of `roll`. */
export function startsFor(roll: Roll): Start[] {
  const { bodies, tray, poseAt } = built.simulate(roll)
  const random = throwRandom(roll.throw.seed)
  const physics = resolvePhysics({}, tray)
  const handful = { count: bodies.length, room: USUAL_ROOM, arena: arenaOf(tray), physics }
  return launch(random, handful).map((start, body) => {
    if (poseAt(body, 0).position.some((at, axis) => at !== Math.fround(start.position[axis]))) {
      throw new Error('The peers would not get the launch that simulate() uses.')
    }
    return { ...start, shape: bodies[body].shape }
  })
}
