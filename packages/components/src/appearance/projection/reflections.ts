import { dot, type Vector } from '@pipkit/physics-core/internal'
import type { Point } from '../camera'
import type { Detail } from './figures'
import { type FaceOnScreen, flatOf, type SolidOnScreen } from './onScreen'
import { cut, type Polygon } from './polygons'
import type { Patch, Studio } from './shading'

/** The direction, on the screen, across the bands that a polished face reflects. */
const ACROSS_BANDS: Vector = [0.6, 0.8, 0]
/** How many bands pass as a face turns through a radian, and how many lie across one unit of it. */
const BANDS = { perRadian: 2.6, perUnit: 1.25 }
/** How many strips make a band, for each detail. */
const STEPS: Record<Detail, number> = { coarse: 1, medium: 5, fine: 9 }

/** Where a face's bands are: whole numbers are their middles. */
function bandsAcross(
  solid: SolidOnScreen,
  { corners, normal }: FaceOnScreen,
): (point: Point) => number {
  const middle =
    corners.reduce((sum, corner) => sum + dot(corner, ACROSS_BANDS), 0) / corners.length
  const atMiddle = BANDS.perRadian * (dot(normal, ACROSS_BANDS) + 0.4 * normal[0]) + 0.3
  return ({ x, y }) =>
    atMiddle + (BANDS.perUnit * (x * ACROSS_BANDS[0] + y * ACROSS_BANDS[1] - middle)) / solid.unit
}

/**
 * The room, as a polished face mirrors it: bands that slide across as it turns. Each is several
 * strips, one within another, which softens it.
 */
export function reflectionPatches(
  solid: SolidOnScreen,
  { finish }: Studio,
  detail: Detail,
): Patch[] {
  const { reflections } = finish
  if (!reflections) return []
  const steps = STEPS[detail]
  const faces = solid.near.map((face) => {
    const outline = flatOf(solid, face)
    const bandAt = bandsAcross(solid, face)
    const bands = outline.map(bandAt)
    return {
      outline,
      bandAt,
      first: Math.round(Math.min(...bands)) - 1,
      last: Math.max(...bands) + 1,
    }
  })
  // A band of few strips has a hard side, which must not cut a label in two.
  const strength = steps / (steps + 1)
  return reflections.flatMap(({ tone, opacity, width }, kind) =>
    Array.from({ length: steps }, (_, step): Patch => {
      const reach = (width * (step + 1)) / steps
      const polygons: Polygon[] = []
      for (const { outline, bandAt, first, last } of faces) {
        for (let band = first; band < last; band++) {
          if (Math.abs(band) % reflections.length !== kind) continue
          const beyondStart = cut(outline, (point) => bandAt(point) - band + reach)
          const strip = cut(beyondStart, (point) => band + reach - bandAt(point))
          if (strip.length > 2) polygons.push(strip)
        }
      }
      return { polygons, tone, opacity: 1 - (1 - strength * opacity) ** (1 / steps) }
    }).filter(({ polygons }) => polygons.length > 0),
  )
}
