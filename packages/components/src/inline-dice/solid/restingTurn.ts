import { type ShapeName, shapes } from '@pipkit/physics-core'
import {
  compose,
  cross,
  type Quaternion,
  rotate,
  turnAbout,
  unit,
  type Vector,
} from '../../appearance/space'

/** Radians by which each shape leans back and to the left at rest, to show that it is solid. */
const LEAN: Record<ShapeName, [back: number, left: number]> = {
  d4: [0.1, 0.58],
  d6: [0.3, 0.32],
  d8: [0.12, 0.17],
  d10: [0.3, 0.06],
  d12: [0.09, 0.1],
  d20: [0.05, 0.06],
}

/** The turn that puts a face on top, upright to a viewer who looks down with −z ahead. */
export function restingTurn(
  shape: ShapeName,
  face: number,
  [back, left] = LEAN[shape],
): Quaternion {
  const { normal, up } = shapes[shape].faces[face - 1]
  const axis: Vector = Math.abs(normal[1]) > 0.999999 ? [1, 0, 0] : unit(cross(normal, [0, 1, 0]))
  const onTop = turnAbout(axis, Math.acos(Math.max(-1, Math.min(1, normal[1]))))
  const [x, , z] = rotate(onTop, up)
  return [
    turnAbout([1, 0, 0], -back),
    turnAbout([0, 0, 1], left),
    turnAbout([0, 1, 0], Math.atan2(x, -z)),
    onTop,
  ].reduce(compose)
}
