import { blend, multiply, type Quaternion, rotate, turnBetween, unit } from '../math/quaternion'
import { add, length, scale, subtract, type Vector } from '../math/vector'
import { shapes } from '../solids/solids'
import { AWAKE, type Body } from '../solver/Body'
import { keepInTray } from '../solver/collideTray'
import { turnCorners } from '../solver/turnHull'
import { type World, wake } from '../solver/World'
import { findRoom } from './findRoom'
import type { Tray } from './Trajectory'
import { cellCentres } from './tray'

/** How long a carry takes at the usual gravity, and how high it goes to clear other dice. */
const CARRY_SECONDS = 0.7
const CLEARING_HEIGHT = 1.9
/** How far (u) it looks for free floor, along either axis. */
const CARRY_RANGE = 16

const positionOf = (body: Body): Vector => [body.x, body.y, body.z]

function place(body: Body, [x, y, z]: Vector): void {
  body.x = x
  body.y = y
  body.z = z
}

const smooth = (t: number): number => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t))

/** The nearest orientation that has a face flat on the floor. */
function levelled(body: Body, quaternion: Quaternion): Quaternion {
  const lowest = shapes[body.hull.name].faces
    .map(({ normal }) => rotate(quaternion, normal))
    .reduce((a, b) => (b[1] < a[1] ? b : a))
  return multiply(turnBetween(lowest, [0, -1, 0]), quaternion)
}

/** Moves each awake die to free floor. False if there is none for one of them. */
function* placeInGaps(world: World): Generator<void, boolean> {
  for (const body of world.awake.slice(0, world.awakeCount)) {
    const { x, z, clearance } = findRoom(world, body, CARRY_RANGE)
    if (clearance < 0) return false
    place(body, [x, body.hull.inradius, z])
    yield
  }
  return true
}

/** Gives every die a cell of its own, which a tray that passed `checkTray` always has. */
function* placeInCells(world: World, starts: Vector[], tray: Tray): Generator<void, void> {
  const cells = cellCentres(tray)
  for (const body of world.bodies) {
    const distances = cells.map(([x, z]) => length(subtract([x, 0, z], starts[body.index])))
    const nearest = distances.reduce(
      (best, distance, at) => (distance < distances[best] ? at : best),
      0,
    )
    const [[x, z]] = cells.splice(nearest, 1)
    place(body, [x, body.hull.inradius, z])
    if (body.state !== AWAKE) wake(world, body)
    yield
  }
}

/**
 * The last resort, which cannot fail: dice that are still not at rest travel in an arc to free
 * floor and land flat. Each path starts with the die's own velocity and spin, so nothing jumps.
 * Leaves the carried dice in `world.awake`, and calls `onStep` after each step.
 */
export function* carryToRest(world: World, tray: Tray, onStep: () => void): Generator<void, void> {
  const starts = world.bodies.map(positionOf)
  if (!(yield* placeInGaps(world))) yield* placeInCells(world, starts, tray)

  const steps = Math.ceil(CARRY_SECONDS / world.pace / world.dt)
  const seconds = steps * world.dt
  const movers = world.awake.slice(0, world.awakeCount).map((body) => {
    const from = starts[body.index]
    const to = positionOf(body)
    const turned: Quaternion = [body.qx, body.qy, body.qz, body.qw]
    const velocity: Vector = [body.vx, body.vy, body.vz]
    const spin: Vector = [body.wx, body.wy, body.wz]
    const flat = levelled(body, turned)
    const lift = Math.min(CLEARING_HEIGHT, 0.3 + 2 * length(subtract(to, from)))

    return (t: number): void => {
      const rest = 1 - t
      // Slope 1 at the start and gone well before the end: what is left of the die's own motion.
      const coast = seconds * t * rest * rest * rest * rest
      const travel = smooth((t - 0.15) / 0.7)
      const position = add(add(from, scale(subtract(to, from), travel)), scale(velocity, coast))
      position[1] += lift * smooth(3 * t) * smooth(3 * rest)
      const spun = unit(multiply([...scale(spin, coast / 2), 1], turned))
      place(body, position)
      ;[body.qx, body.qy, body.qz, body.qw] = blend(spun, flat, travel)
      turnCorners(body)
      keepInTray(world, body)
    }
  })

  for (let done = 1; done <= steps; done++) {
    for (const moveTo of movers) moveTo(done / steps)
    world.steps++
    onStep()
    yield
  }
}
