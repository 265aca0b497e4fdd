import { scale, type Vector } from '../math/vector'
import { UNSET } from './constants'
import { type Turned, turnVectors } from './Hull'

interface Spinning extends Turned {
  wx: number
  wy: number
  wz: number
}

/** A vector that is changed in place. */
interface VectorFields {
  x: number
  y: number
  z: number
}

/**
 * The inertia tensor I of a body that is harder to turn about some axes than others, such as a
 * coin. Its spin ω and its angular momentum L = I ω point different ways.
 */
export interface Tensor {
  moments: Vector
  inverseMoments: Vector
  /** The body's own x, y and z, packed, as they are turned now. */
  axes: Float64Array
  /** L, as `findMomentum` left it. */
  momentum: VectorFields
  /** A vector on its way into or out of this file's functions, so that none allocates. */
  scratch: VectorFields
  /** How much its turning yields to a unit impulse at the contact that is being prepared. */
  give: number
}

const OWN_AXES = /* @__PURE__ */ new Float64Array([1, 0, 0, 0, 1, 0, 0, 0, 1])
/** At a usual launch spin, each round leaves about a tenth of the error before it. */
const MIDPOINT_ROUNDS = 8

/** None for a body that is alike about every axis, which needs only one number. */
export function createTensor(inertia: Vector, mass: number): Tensor | null {
  const moments = scale(inertia, mass)
  const [x, y, z] = moments
  if (x === y && y === z) return null
  return {
    moments,
    inverseMoments: [1 / x, 1 / y, 1 / z],
    axes: new Float64Array(2 * OWN_AXES.length),
    momentum: { x: UNSET, y: UNSET, z: UNSET },
    scratch: { x: UNSET, y: UNSET, z: UNSET },
    give: UNSET,
  }
}

/** Brings the axes up to date after the body has turned. */
export function turnTensor(tensor: Tensor, body: Turned): void {
  turnVectors(body, OWN_AXES, tensor.axes)
}

/** Scales the part of `vector` along each axis by that axis's factor. */
function stretch(vector: VectorFields, axes: Float64Array, factors: Vector): void {
  const { x, y, z } = vector
  const first = (axes[0] * x + axes[1] * y + axes[2] * z) * factors[0]
  const second = (axes[3] * x + axes[4] * y + axes[5] * z) * factors[1]
  const third = (axes[6] * x + axes[7] * y + axes[8] * z) * factors[2]
  vector.x = axes[0] * first + axes[3] * second + axes[6] * third
  vector.y = axes[1] * first + axes[4] * second + axes[7] * third
  vector.z = axes[2] * first + axes[5] * second + axes[8] * third
}

/** Turns the angular momentum in `tensor.scratch` into the spin that goes with it. */
export function toSpin({ scratch, axes, inverseMoments }: Tensor): void {
  stretch(scratch, axes, inverseMoments)
}

/** Gives the body the angular impulse in `tensor.scratch`. */
export function applyTwist(tensor: Tensor, body: Spinning): void {
  toSpin(tensor)
  body.wx += tensor.scratch.x
  body.wy += tensor.scratch.y
  body.wz += tensor.scratch.z
}

export function findMomentum({ momentum, axes, moments }: Tensor, body: Spinning): void {
  momentum.x = body.wx
  momentum.y = body.wy
  momentum.z = body.wz
  stretch(momentum, axes, moments)
}

function takeSpin(tensor: Tensor, body: Spinning): void {
  toSpin(tensor)
  body.wx = tensor.scratch.x
  body.wy = tensor.scratch.y
  body.wz = tensor.scratch.z
}

/**
 * Notes the body's momentum, and gives it the spin that it will have half-way through the step.
 * Turning by that spin (the implicit midpoint rule) keeps its energy; turning by the spin at the
 * start would make a wobble grow.
 */
export function beginTurn(tensor: Tensor, body: Spinning, world: { dt: number }): void {
  findMomentum(tensor, body)
  const { momentum, scratch } = tensor
  const { x, y, z } = momentum
  const half = world.dt / 2
  for (let round = 0; round < MIDPOINT_ROUNDS; round++) {
    // As the body sees it, the momentum half-way is m = L − h × m, with h = ω dt / 2. Solved for m:
    const hx = body.wx * half
    const hy = body.wy * half
    const hz = body.wz * half
    const along = hx * x + hy * y + hz * z
    const divisor = 1 + hx * hx + hy * hy + hz * hz
    scratch.x = (x - (hy * z - hz * y) + along * hx) / divisor
    scratch.y = (y - (hz * x - hx * z) + along * hy) / divisor
    scratch.z = (z - (hx * y - hy * x) + along * hz) / divisor
    takeSpin(tensor, body)
  }
}

/** Gives a body that has turned the spin with which its momentum is what `beginTurn` noted. */
export function endTurn(tensor: Tensor, body: Spinning): void {
  const { momentum, scratch } = tensor
  turnTensor(tensor, body)
  scratch.x = momentum.x
  scratch.y = momentum.y
  scratch.z = momentum.z
  takeSpin(tensor, body)
}
