import { add, cross, dot, type Vector } from '../math/vector'
import type { Face, Shape } from './Shape'

/** Moments this close, as a share of their mean, count as equal. The d10's differ by less. */
const ALIKE = 1e-4

/** Sums over the pyramids between the centre and some faces. */
interface Integrals {
  volume: number
  /** The integral of r², and those of x², y² and z². */
  radial: number
  axial: Vector
}

/**
 * Cuts each pyramid into tetrahedra. Over one with the corners 0, a, b and c, the integral of x²
 * is its volume / 20 × (aₓ² + bₓ² + cₓ² + (aₓ + bₓ + cₓ)²).
 */
function integrate(vertices: Vector[], faces: Face[]): Integrals {
  const total: Integrals = { volume: 0, radial: 0, axial: [0, 0, 0] }
  for (const { corners } of faces) {
    for (let last = 2; last < corners.length; last++) {
      const a = vertices[corners[0]]
      const b = vertices[corners[last - 1]]
      const c = vertices[corners[last]]
      const sum = add(a, add(b, c))
      const volume = dot(a, cross(b, c)) / 6
      total.volume += volume
      total.radial += (volume / 20) * (dot(a, a) + dot(b, b) + dot(c, c) + dot(sum, sum))
      for (let axis = 0; axis < 3; axis++) {
        const squares =
          a[axis] * a[axis] + b[axis] * b[axis] + c[axis] * c[axis] + sum[axis] * sum[axis]
        total.axial[axis] += (volume / 20) * squares
      }
    }
  }
  return total
}

/**
 * The volume of a solid of one material, and its moments of inertia for unit mass. Where those are
 * alike they are made exactly equal, which lets the solver take its quicker path.
 */
export function massProperties(
  { vertices, faces }: Shape,
  sides: number,
): { volume: number; inertia: Vector } {
  // Each value face, with its share of the blank ones, makes up an equal part of the solid.
  const one = integrate(vertices, faces.slice(0, 1))
  const blank = integrate(vertices, faces.slice(sides))
  const partVolume = one.volume + blank.volume / sides
  const volume = partVolume * sides
  // The three moments add up to twice the integral of r².
  const mean = ((2 / 3) * (one.radial + blank.radial / sides)) / partVolume

  const [x, y, z] = integrate(vertices, faces).axial
  const inertia: Vector = [(y + z) / volume, (x + z) / volume, (x + y) / volume]
  const areAlike = inertia.every((moment) => Math.abs(moment - mean) < ALIKE * mean)
  return { volume, inertia: areAlike ? [mean, mean, mean] : inertia }
}
