import type { Physics, Roll, ShapeName } from '@pipkit/physics-core'
import { BOUNCE_SPEED } from '../../packages/physics-core/src/solver/bounce'
import { SMOOTH_SURFACE } from '../../packages/physics-core/src/solver/prepareContacts'
import { QUIET_SPEED } from '../../packages/physics-core/src/solver/sleep'
import { createWorld } from '../../packages/physics-core/src/solver/World'
import { mixedDice } from '../../packages/physics-core/src/testing/inspect'
import { launch } from '../../packages/physics-core/src/throw/launch'
import { motionRandom } from '../../packages/physics-core/src/throw/motionRandom'
import { resolvePhysics } from '../../packages/physics-core/src/throw/Physics'
import { defaultTray } from '../../packages/physics-core/src/throw/tray'
import { built } from '../built'
import type { Scene, Start } from './Peer'

/** A peer cannot tell that a die lies flat, so it has to wait, or it would freeze one that teeters. */
const QUIET_SECONDS = 0.05

export const mixedRoll = (count: number, seed: number): Roll =>
  built.roll(mixedDice(count), { seed })

/** The default scene for `count` dice, read from the solver's own constants. */
export function sceneFor(count: number, changes: Physics = {}): Scene {
  const tray = defaultTray(count)
  const physics = resolvePhysics(changes, tray)
  const solids = Object.entries(built.shapes).map(([name, { vertices, faces }]) => [
    name,
    { vertices, faces: faces.map((face) => face.corners), mass: physics.massOf(name as ShapeName) },
  ])
  return {
    tray,
    solids: Object.fromEntries(solids),
    step: createWorld([], { ...tray, ...physics }).dt,
    gravity: physics.gravity,
    restitution: physics.restitution,
    bounceSpeed: BOUNCE_SPEED,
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
  const random = motionRandom(roll.throw.seed)
  return launch(random, bodies.length, tray, resolvePhysics({}, tray)).map((start, body) => {
    if (poseAt(body, 0).position.some((at, axis) => at !== Math.fround(start.position[axis]))) {
      throw new Error('The peers would not get the launch that simulate() uses.')
    }
    return { ...start, shape: bodies[body].shape }
  })
}
