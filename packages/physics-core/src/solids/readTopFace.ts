import { DiceError } from '../DiceError'
import { type Quaternion, rotate } from '../math/quaternion'
import { dot } from '../math/vector'
import type { ShapeName } from './Shape'
import { shapes } from './shapes'

/** The number, 1 to n, that a die shows when turned by `quaternion`. A d4 shows its top corner. */
export function readTopFace(shape: ShapeName, quaternion: Readonly<Quaternion>): number {
  if (!Object.hasOwn(shapes, shape)) {
    const known = Object.keys(shapes).join(', ')
    throw new DiceError('invalid-option', `There is no shape "${shape}"; the shapes are ${known}.`)
  }
  // Up in the die's own axes, or down for a d4, whose top corner stands over the face below.
  const undone: Quaternion = [quaternion[0], quaternion[1], quaternion[2], -quaternion[3]]
  const up = rotate(undone, [0, shape === 'd4' ? -1 : 1, 0])
  const heights = shapes[shape].faces.map(({ normal }) => dot(normal, up))
  const top = heights.indexOf(Math.max(...heights))
  if (top < 0) throw new DiceError('invalid-option', 'quaternion must be four numbers: x, y, z, w.')
  return top + 1
}
