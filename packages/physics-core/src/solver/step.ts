import { collideArena, keepInArena } from './collideArena'
import { LEAST_GAP } from './constants'
import { findNeighbours } from './findNeighbours'
import { prepareContacts } from './prepareContacts'
import { type RigidBody, turnCorners } from './RigidBody'
import { rebound, returnExcessEnergy } from './rebound'
import { solveContacts } from './solveContacts'
import { beginTurn, endTurn } from './Tensor'
import { lookAhead, type World } from './World'

/** More passes make piles stiffer and cost time; a lone die converges in fewer. */
const PASSES = 12
/** The share of an overlap that each of its contacts takes out in a step, and the most (u). */
const EASE_APART = 0.2
const EASE_APART_LIMIT = 0.04

function applyForces({ gravity, spinDamping, dt }: World, body: RigidBody): void {
  const rolling = body.pushed ? body.solid.rollingDamping : 0
  const damping = 1 + (spinDamping + rolling) * dt
  body.vy -= gravity * dt
  body.wx /= damping
  body.wy /= damping
  body.wz /= damping
  body.pushed = false
}

function move(world: World, body: RigidBody): void {
  const { gravity, dt } = world
  const { qx, qy, qz, qw, tensor } = body
  const half = dt / 2
  body.x += body.vx * dt
  // In free flight the mean of the old and new velocity follows the parabola exactly.
  body.y += (body.pushed ? body.vy : body.vy + gravity * half) * dt
  body.z += body.vz * dt

  if (tensor !== null) beginTurn(tensor, body, world)
  // q += (ω dt / 2) q, then back to unit length: no trigonometry, so every engine agrees.
  const hx = body.wx * half
  const hy = body.wy * half
  const hz = body.wz * half
  const x = qx + hx * qw + hy * qz - hz * qy
  const y = qy + hy * qw + hz * qx - hx * qz
  const z = qz + hz * qw + hx * qy - hy * qx
  const w = qw - hx * qx - hy * qy - hz * qz
  const toUnit = 1 / Math.sqrt(x * x + y * y + z * z + w * w)
  body.qx = x * toUnit
  body.qy = y * toUnit
  body.qz = z * toUnit
  body.qw = w * toUnit
  if (tensor !== null) endTurn(tensor, body)
  turnCorners(body)
}

/** Moves overlapping dice apart without giving them speed, which would add energy. */
function easeApart({ contacts, contactCount }: World): void {
  // Contacts between dice come before those with the arena.
  for (let next = 0; next < contactCount && contacts[next].surface === 'die'; next++) {
    const { first, second, bothMove, nx, ny, nz, gap } = contacts[next]
    const shift = Math.min((-gap - LEAST_GAP) * EASE_APART, EASE_APART_LIMIT)
    if (shift <= 0) continue
    first.x += shift * nx
    first.y += shift * ny
    first.z += shift * nz
    if (!bothMove) continue
    second.x -= shift * nx
    second.y -= shift * ny
    second.z -= shift * nz
  }
}

/** Takes the bodies at `from` up to `to` in the awake list through their contacts, and clears those. */
function resolve(world: World, from: number, to: number): void {
  const { awake } = world
  prepareContacts(world)
  solveContacts(world, PASSES)
  for (let next = from; next < to; next++) move(world, awake[next])
  rebound(world)
  easeApart(world)
  for (let next = from; next < to; next++) keepInArena(world, awake[next])
  returnExcessEnergy(world, from, to)
  world.contactCount = 0
}

/** Advances the world by `world.dt`. */
export function step(world: World): void {
  const { awake } = world
  findNeighbours(world)

  // Dice that touch others go to the front and are solved together.
  let together = 0
  for (let next = 0; next < world.awakeCount; next++) {
    const body = awake[next]
    if (!body.touched) continue
    awake[next] = awake[together]
    awake[together++] = body
    collideArena(world, body)
    applyForces(world, body)
  }
  if (together > 0) resolve(world, 0, together)

  // Each of the rest is a small problem of its own, which takes only the passes that it needs.
  for (let next = together; next < world.awakeCount; next++) {
    const body = awake[next]
    collideArena(world, body)
    applyForces(world, body)
    if (world.contactCount > 0) {
      resolve(world, next, next + 1)
    } else {
      move(world, body)
      lookAhead(world, body)
    }
  }
  world.steps++
}
