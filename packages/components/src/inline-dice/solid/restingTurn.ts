import { type ShapeName, shapes } from '@pipkit/physics-core'
import { appearanceOf } from '../../appearance/appearances'
import {
  compose,
  cross,
  type Quaternion,
  rotate,
  turnAbout,
  unit,
  type Vector,
} from '../../appearance/space'

/** The turn that puts a face on top, upright to a viewer who looks down with −z ahead. */
export function restingTurn(
  shape: ShapeName,
  face: number,
  { back, left } = appearanceOf(shape).inline.lean,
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
