import { add, cross, dot, type Vector } from '../math/vector'
import type { Face, Shape } from './Shape'

/** Moments this close, as a share of their mean, count as equal. The d10's differ by less. */
const ALIKE = 1e-4

/** Sums over the pyramids between the centre and some faces. */
interface Integrals {
  volume: number
  /** The integral of r²; those of x², y² and z²; and those of xy, yz and zx. */
  radial: number
  axial: Vector
  mixed: Vector
}

/**
 * Cuts each pyramid into tetrahedra. Over one with the corners 0, a, b and c, the integral of xy
 * is its volume / 20 × the sum of xy at a, b, c and a + b + c. The same goes for x² and the rest.
 */
function integrate(vertices: Vector[], faces: Face[]): Integrals {
  const total: Integrals = { volume: 0, radial: 0, axial: [0, 0, 0], mixed: [0, 0, 0] }
  for (const { corners } of faces) {
    for (let last = 2; last < corners.length; last++) {
      const a = vertices[corners[0]]
      const b = vertices[corners[last - 1]]
      const c = vertices[corners[last]]
      const sum = add(a, add(b, c))
      const volume = dot(a, cross(b, c)) / 6
      total.volume += volume
      total.radial += (volume / 20) * (dot(a, a) + dot(b, b) + dot(c, c) + dot(sum, sum))
      const product = (i: number, j: number): number =>
        (volume / 20) * (a[i] * a[j] + b[i] * b[j] + c[i] * c[j] + sum[i] * sum[j])
      for (let axis = 0; axis < 3; axis++) {
        total.axial[axis] += product(axis, axis)
        total.mixed[axis] += product(axis, (axis + 1) % 3)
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

  const { axial, mixed } = integrate(vertices, faces)
  if (mixed.some((product) => Math.abs(product) > ALIKE * mean * volume)) {
    throw new Error("A solid's main axis must lie along x, y or z. Turn its corners and faces.")
  }
  const [x, y, z] = axial
  const inertia: Vector = [(y + z) / volume, (x + z) / volume, (x + y) / volume]
  const areAlike = inertia.every((moment) => Math.abs(moment - mean) < ALIKE * mean)
  return { volume, inertia: areAlike ? [mean, mean, mean] : inertia }
}
