import type { SolidName } from '@pipkit/physics-core'
import { add, cross, dot, type Solid, scale, type Vector } from '@pipkit/physics-core/internal'
import { appearanceOf } from './appearances'

/** How far each of a solid's faces is from its centre. Only a blank one is not at `inradius`. */
function faceDistances({ faces, vertices, sides, inradius }: Solid): number[] {
  return faces.map(({ normal, corners }, face) =>
    face < sides ? inradius : dot(normal, vertices[corners[0]]),
  )
}

/** A wish that a face should move outwards by `gap`. */
interface Shift {
  normal: Vector
  gap: number
}

/** The move of a corner that shifts its faces as wished, or as nearly as can be (least squares). */
function moveFor(shifts: Shift[]): Vector {
  const sumOfNormals = (weightOf: (shift: Shift) => number): Vector =>
    shifts.map((shift) => scale(shift.normal, weightOf(shift))).reduce(add)
  const [x, y, z] = [0, 1, 2].map((axis) => sumOfNormals(({ normal }) => normal[axis]))
  const wanted = sumOfNormals(({ gap }) => gap)
  // Cramer's rule, for the matrix whose columns are x, y and z.
  const minors = [cross(y, z), cross(z, x), cross(x, y)]
  const determinant = dot(x, minors[0])
  return minors.map((minor) => dot(wanted, minor) / determinant) as Vector
}

/** The corners of a solid once each of its faces has moved in by `rounding`. */
export function shrink(solid: Solid, rounding: number): Vector[] {
  const { faces, vertices, inradius } = solid
  const distances = faceDistances(solid)
  // Scaling brings the value faces in by the rounding. A face further out, such as a coin's rim,
  // comes in by more, and has to go back.
  return vertices.map((vertex, corner) => {
    const shifts = faces.flatMap(({ normal, corners }, face) =>
      corners.includes(corner)
        ? [{ normal, gap: rounding * (distances[face] / inradius - 1) }]
        : [],
    )
    return add(scale(vertex, 1 - rounding / inradius), moveFor(shifts))
  })
}

const knownCores: Partial<Record<SolidName, Vector[]>> = {}

/**
 * The corners of a solid, shrunk by its rounding. Grown again by a ball of that radius, they make
 * the rounded die, whose faces are where the solver has them.
 */
export function coreOf(shape: SolidName): Vector[] {
  const { hull, rounding } = appearanceOf(shape)
  knownCores[shape] ??= shrink(hull, rounding)
  return knownCores[shape]
}
