import { type Arena, moveWallsIn } from '../arena/Arena'
import { type Contact, createContact } from './Contact'
import { createPatch } from './ContactPatch'
import { SKIN } from './constants'
import { createGrid, placeInGrid } from './Grid'
import {
  type BodyStart,
  createRigidBody,
  type RigidBody,
  type Surface,
  turnCorners,
} from './RigidBody'
import { createSeparation } from './Separation'
import { findMomentum, turnTensor } from './Tensor'

export interface WorldSettings {
  gravity: number
  restitution: number
  friction: number
  spinDamping: number
}

/** Step times and speed thresholds are tuned at this gravity, and scale by `pace` from there. */
const TUNED_GRAVITY = 70
const TUNED_STEP = 1 / 120
/** The solver stops at this error: a speed in u/s, plus a share of the body's own. */
const LEAST_ERROR = 0.01
const SPEED_ERROR = 0.04

/** How much faster things happen than at the tuned gravity. */
export const paceAt = (gravity: number): number => Math.sqrt(gravity / TUNED_GRAVITY)

/** Stronger gravity takes shorter steps. */
export const stepSeconds = (gravity: number): number => TUNED_STEP / Math.max(1, paceAt(gravity))

/** The state of every die in the arena. The stages in this folder work on it in place. */
export type World = ReturnType<typeof allocate>

function allocate(bodies: RigidBody[], arena: Arena, settings: WorldSettings) {
  const { gravity, restitution, friction, spinDamping } = settings
  return {
    arena,
    /** The arena's walls where dice meet them, with their skin. */
    colliders: moveWallsIn(arena, SKIN),
    gravity,
    restitution,
    friction,
    spinDamping,
    pace: paceAt(gravity),
    /** Seconds in a step. */
    dt: stepSeconds(gravity),
    steps: 0,

    bodies,
    /** The first `awakeCount` entries are the bodies that move in this step. */
    awake: bodies.slice(),
    awakeCount: 0,

    grid: createGrid(bodies),
    /** The narrow phase uses these again for every pair. */
    separation: createSeparation(bodies[0]),
    patch: createPatch(bodies),

    /** The first `contactCount` entries are in use. The list grows if it must. */
    contacts: bodies.concat(bodies).map(createContact),
    contactCount: 0,
    /** The solver's clock, which ticks once for each contact in each pass. */
    visits: 0,
  }
}

export function createWorld(starts: BodyStart[], arena: Arena, settings: WorldSettings): World {
  const world = allocate(starts.map(createRigidBody), arena, settings)
  for (const body of world.bodies) {
    turnCorners(body)
    if (body.tensor !== null) turnTensor(body.tensor, body)
    lookAhead(world, body)
    if (!starts[body.index].fixed) wake(world, body)
  }
  return world
}

export function wake(world: World, body: RigidBody): void {
  body.state = 'awake'
  world.awake[world.awakeCount++] = body
}

/** A copy of the awake list, for work outside the step. */
export const awakeBodies = (world: World): RigidBody[] => world.awake.slice(0, world.awakeCount)

/** Adds a contact for the caller to place. Those of earlier steps are used again. */
export function addContact(
  world: World,
  first: RigidBody,
  second: RigidBody,
  surface: Surface,
): Contact {
  const { contacts } = world
  if (world.contactCount === contacts.length) contacts.push(createContact(first))
  const contact = contacts[world.contactCount++]
  contact.first = first
  contact.second = second
  contact.surface = surface
  return contact
}

/** Works out all that follows from a body's motion. Call it after any change of that. */
export function lookAhead(world: World, body: RigidBody): void {
  const { dt } = world
  const { y, vx, vy, vz, wx, wy, wz, inverseMass, tensor } = body
  const moving = vx * vx + vy * vy + vz * vz
  const spinning = wx * wx + wy * wy + wz * wz
  const speed = Math.sqrt(moving) + Math.sqrt(spinning) * body.radius
  body.reach = speed * dt
  body.tolerance = LEAST_ERROR * world.pace + SPEED_ERROR * speed

  let spinTimesMomentum = spinning / body.inverseInertia
  if (tensor !== null) {
    findMomentum(tensor, body)
    spinTimesMomentum = wx * tensor.momentum.x + wy * tensor.momentum.y + wz * tensor.momentum.z
  }
  body.kinetic = (moving / inverseMass + spinTimesMomentum) / 2
  body.energy = body.kinetic + (world.gravity * y) / inverseMass

  body.nextX = body.x + vx * dt
  body.nextY = y + vy * dt
  body.nextZ = body.z + vz * dt
  placeInGrid(world.grid, body)
}
