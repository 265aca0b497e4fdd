import { AWAKE, type Body, type BodyStart, createBody } from './Body'
import { createContact } from './Contact'
import { SKIN } from './constants'
import { createSeparation } from './findSeparation'
import { lookAhead } from './lookAhead'
import { turnCorners } from './turnHull'

export interface WorldSettings {
  width: number
  depth: number
  gravity: number
  restitution: number
  friction: number
  spinDamping: number
}

/** Step times and speed thresholds are tuned at this gravity, and scale by `pace` from there. */
const TUNED_GRAVITY = 70
const TUNED_STEP = 1 / 120

/** The state of every die in the tray. The stages in this folder work on it in place. */
export type World = ReturnType<typeof allocate>

function allocate(starts: BodyStart[], settings: WorldSettings) {
  const { width, depth, gravity, restitution, friction, spinDamping } = settings
  const pace = Math.sqrt(gravity / TUNED_GRAVITY)
  const cellCount = 2 << (31 - Math.clz32(starts.length * 4 + 32))
  const bodies = starts.map(createBody)
  return {
    /** How far the walls are from the origin, less their skin. */
    halfWidth: width / 2 - SKIN,
    halfDepth: depth / 2 - SKIN,
    gravity,
    restitution,
    friction,
    spinDamping,
    /** How much faster things happen than at the tuned gravity. */
    pace,
    /** Seconds in a step. */
    dt: TUNED_STEP / Math.max(1, pace),
    steps: 0,

    bodies,
    /** The first `awakeCount` entries are the bodies that move in this step. */
    awake: bodies.slice(),
    awakeCount: 0,

    /** The broad phase's grid: the index of the first body in each cell, or −1. */
    cells: new Int32Array(cellCount).fill(-1),
    /** Odd, so that a long column of cells wraps around without landing on itself. */
    cellsInRow: (Math.sqrt(cellCount) + 3) | 1,
    separation: createSeparation(bodies[0]),

    /** The first `contactCount` entries are in use. The list grows if it must. */
    contacts: bodies.concat(bodies).map(createContact),
    contactCount: 0,
    /** The solver's clock, which ticks once for each contact in each pass. */
    visits: 0,
  }
}

export function createWorld(starts: BodyStart[], settings: WorldSettings): World {
  const world = allocate(starts, settings)
  for (const body of world.bodies) {
    turnCorners(body)
    lookAhead(world, body)
    if (!starts[body.index].fixed) wake(world, body)
  }
  return world
}

export function wake(world: World, body: Body): void {
  body.state = AWAKE
  world.awake[world.awakeCount++] = body
}
