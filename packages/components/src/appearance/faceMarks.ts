import { type ShapeName, shapes } from '@pipkit/physics-core'
import { cross, offset, scaled, unit, type Vector } from './space'

/** A square on a face in which one label is written. */
export interface Mark {
  /** Which of the body's labels, counted from 0. */
  label: number
  centre: Vector
  /** Unit vectors along the square's sides, as the label is read. */
  right: Vector
  up: Vector
  /** The square's side. A numeral is half as tall, so the corners may overhang the face. */
  size: number
}

/** The size of the square, and how far up the face it sits from where the face is nearest the centre. */
const PLACING: Record<ShapeName, [size: number, rise: number]> = {
  d4: [0.66, 0.335],
  d6: [1, 0],
  d8: [0.84, 0.015],
  d10: [0.74, -0.04],
  d12: [0.75, 0],
  d20: [0.57, -0.008],
}

/** How much edges and corners are rounded off. */
export const ROUNDING: Record<ShapeName, number> = {
  d4: 0.045,
  d6: 0.12,
  d8: 0.065,
  d10: 0.065,
  d12: 0.1,
  d20: 0.09,
}

/** The marks of each face. A d4 has one in each corner, so that its three visible sides agree. */
export function faceMarks(shape: ShapeName): Mark[][] {
  const { faces, vertices, inradius } = shapes[shape]
  const [size, rise] = PLACING[shape]
  return faces.map(({ normal, corners, up: faceUp }, face) => {
    const middle = scaled(normal, inradius)
    const mark = (label: number, up: Vector): Mark => ({
      label,
      centre: offset(middle, up, rise),
      right: cross(up, normal),
      up,
      size,
    })
    if (shape !== 'd4') return [mark(face, faceUp)]
    return corners.map((corner) => mark(corner, unit(offset(vertices[corner], middle, -1))))
  })
}
