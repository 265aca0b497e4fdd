import { multiply, type Quaternion, rotate, turnBetween } from '../math/quaternion'
import { cross, normalize, type Vector } from '../math/vector'
import type { ShapeName } from './Shape'
import { shapes } from './shapes'

/** Every rotation that leaves the solid in the same space and carries face `from` to face `to`. */
export function symmetries(shape: ShapeName, from: number, to: number): Quaternion[] {
  const { faces, vertices } = shapes[shape]
  const source = faces[from - 1]
  const target = faces[to - 1]
  const sideways = (normal: Vector, corner: number): Vector =>
    normalize(cross(normal, vertices[corner]))

  const tilt = turnBetween(source.normal, target.normal, source.up)
  const tilted = rotate(tilt, sideways(source.normal, source.corners[0]))
  // A regular face fits with any corner first; a kite fits only tip to tip.
  const fits = shape === 'd10' ? target.corners.slice(0, 1) : target.corners
  return fits.map((corner) =>
    multiply(turnBetween(tilted, sideways(target.normal, corner), target.normal), tilt),
  )
}
