import { multiply, type Quaternion, rotate } from '../math/quaternion'
import { readTopFace } from '../solids/readTopFace'
import type { ShapeName } from '../solids/Shape'
import { shapes } from '../solids/shapes'
import { symmetries } from '../solids/symmetries'

/**
 * The symmetry S for which a die that rests as `landed` shows `face` when every pose q is drawn
 * as q·S. The solid fills the same space, so the motion is untouched. Where several would do, it
 * takes the one whose numeral stands most upright for a viewer on the +z side.
 */
export function turnLabels(shape: ShapeName, face: number, landed: Quaternion): Quaternion {
  const { up } = shapes[shape].faces[face - 1]
  const towardViewer = (turn: Quaternion): number => rotate(multiply(landed, turn), up)[2]
  return symmetries(shape, face, readTopFace(shape, landed)).reduce((best, turn) =>
    towardViewer(turn) < towardViewer(best) ? turn : best,
  )
}
