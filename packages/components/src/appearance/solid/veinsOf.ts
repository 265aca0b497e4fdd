import { type ShapeName, shapes } from '@pipkit/physics-core'
import { ROUNDING } from '../faceMarks'
import { dot, rotate, scaled, turnAbout, unit, type Vector } from '../space'

/** A streak right round a die: at each step, its two banks and the face that it is crossing. */
export interface Vein {
  steps: { left: Vector; right: Vector; face: number }[]
  opacity: number
}

const STEPS = 96
/** Broad clouds and thin veins take turns, so that the first few will do for a small die. */
const WIDTHS = [0.2, 0.02, 0.13, 0.012, 0.07, 0.016, 0.26, 0.008]

const known: Partial<Record<ShapeName, Vein[]>> = {}

function growVeins(shape: ShapeName): Vein[] {
  const { faces, inradius, radius } = shapes[shape]
  // They lie a little below the surface, to stay inside the rounded corners.
  const depth = inradius - ROUNDING[shape] * (1 - inradius / radius)
  const heights = (ray: Vector): number[] => faces.map(({ normal }) => dot(normal, ray))
  const reach = (ray: Vector): Vector => scaled(ray, depth / Math.max(...heights(ray)))
  return WIDTHS.map((width, vein) => {
    const course = vein >> 1
    const tilt = turnAbout(unit([1, 0.3 * course, 0.8 - 0.5 * course]), 0.9 + 0.25 * course)
    const steps = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (2 * Math.PI * step) / STEPS
      const wave = (rate: number, phase: number): number => Math.sin(rate * (angle + phase))
      const middle =
        [0.1, -0.55, 0.7, -0.2][course] +
        0.2 * wave(3, course) +
        0.06 * wave(8, vein) +
        0.022 * wave(19, vein)
      const half = width * (1 + 0.7 * wave(4, vein) + 0.25 * wave(13, vein))
      const ray = (side: number): Vector =>
        rotate(tilt, [Math.cos(angle), middle + side * half, Math.sin(angle)])
      const crossing = heights(ray(0))
      const face = crossing.indexOf(Math.max(...crossing))
      return { left: reach(ray(1)), right: reach(ray(-1)), face }
    })
    return { steps, opacity: vein % 2 ? 0.8 : 0.33 }
  })
}

/** The veins of a marble die, in its own coordinates. */
export function veinsOf(shape: ShapeName): Vein[] {
  known[shape] ??= growVeins(shape)
  return known[shape]
}
