import { addScaled, scale, type Vector } from '@pipkit/physics-core/internal'
import { clouds, noise, scatter } from './noise'

/** The pattern in a material, as a woodworker calls it. */
export type FigureName = 'veins' | 'swirl' | 'smoke' | 'grain' | 'brushing' | 'speckle' | 'flakes'

/** A die of text size is coarse, and one that fills a hand is fine. */
export const COARSE = 0
export const MEDIUM = 1
export const FINE = 2
export type Detail = typeof COARSE | typeof MEDIUM | typeof FINE

interface Paint {
  /** See `Finish`. */
  tone: number
  opacity: number
}

export interface Range {
  from: number
  to: number
}

/** Paint wherever the figure's height is within one of some ranges. */
export interface Wash extends Paint {
  /** Is told which heights there are. */
  ranges(present: Range): Range[]
}

/** Small chips, strewn evenly. */
export interface Specks extends Paint {
  /** How many there are to the face of a d6. */
  count: number
  radius: number
  corners: number
  /** Given for flakes, which catch the light as the die turns: how many radii a flash reaches. */
  flash?: number
}

/** A block of patterned material, from which each die is cut at a different place. */
export interface Figure {
  heightAt(point: Vector): number
  /** How far apart the height must be measured for its contours to look smooth up close. */
  spacing: number
  /** From the lowest up. A coarse figure has at most two. */
  layers(detail: Detail): (Wash | Specks)[]
}

const within = (from: number, to: number, paint: Paint): Wash => ({
  ...paint,
  ranges: () => [{ from, to }],
})

/** Washes that add up to `paint` at the height `full`, and to nothing at `none`. */
function blend(paint: Paint & { none: number; full: number }, steps: number): Wash[] {
  const { none, full, tone } = paint
  const opacity = 1 - (1 - paint.opacity) ** (1 / steps)
  return Array.from({ length: steps }, (_, step) => {
    const level = none + ((full - none) * (step + 0.5)) / steps
    return full > none
      ? within(level, Infinity, { tone, opacity })
      : within(-Infinity, level, { tone, opacity })
  })
}

/** Uneven stripes, `pitch` apart, each covering about `width` of that up to its sharp side. */
export function stripes(pitch: number, width: number, paint: Paint): Wash {
  function ranges({ from, to }: Range): Range[] {
    const found: Range[] = []
    for (let stripe = Math.floor(from / pitch) - 1; stripe <= to / pitch + 1; stripe++) {
      const end = pitch * (stripe + 0.4 * scatter(stripe))
      found.push({ from: end - pitch * width * (0.4 + scatter(stripe + 999)), to: end })
    }
    return found
  }
  return { ...paint, ranges }
}

/** Clouds that have been stirred, with about `rate` folds to a unit. */
function stirred(point: Vector, rate: number): number {
  const place = scale(point, rate)
  return clouds(addScaled(place, [1, 0.8, -0.9], 2.2 * noise(scale(place, 0.9))))
}

export const FIGURES: Record<FigureName, Figure> = {
  veins: {
    heightAt: (point) => stirred(point, 1.5),
    spacing: 0.03,
    layers: (detail) => [
      ...blend({ none: 0.52, full: 0.2, tone: -0.8, opacity: 0.65 }, [1, 3, 6][detail]),
      ...blend(
        { none: 0.52, full: 0.85, tone: 1, opacity: [0.3, 0.55, 0.6][detail] },
        [1, 3, 7][detail],
      ),
      ...(detail > COARSE ? [within(0.494, 0.506, { tone: 1, opacity: 0.45 })] : []),
      ...(detail === FINE ? [within(0.478, 0.522, { tone: 1, opacity: 0.12 })] : []),
    ],
  },
  swirl: {
    heightAt: (point) => stirred(point, 1.1),
    spacing: 0.04,
    layers: (detail) => [
      ...blend({ none: 0.5, full: 0.25, tone: 1, opacity: 0.75 }, [1, 3, 6][detail]),
      ...blend({ none: 0.5, full: 0.75, tone: 2, opacity: 0.7 }, [1, 3, 6][detail]),
      ...(detail > COARSE ? [stripes(0.09, 0.3, { tone: -0.3, opacity: 0.08 })] : []),
    ],
  },
  smoke: {
    heightAt: (point) => stirred(point, 0.9),
    spacing: 0.05,
    layers: (detail) =>
      detail === COARSE
        ? []
        : [
            ...blend({ none: 0.45, full: 0.8, tone: 1, opacity: 0.25 }, 2 * detail),
            stripes(0.06, 0.4, { tone: 1, opacity: 0.06 }),
          ],
  },
  grain: {
    // The distance from the heart of a trunk that runs along x.
    heightAt: ([x, y, z]) =>
      Math.hypot(y, z) + 0.12 * x + 0.16 * noise([0.9 * x, 2.2 * y, 2.2 * z]),
    spacing: 0.06,
    layers: (detail) =>
      detail === COARSE
        ? [stripes(0.26, 0.35, { tone: 1, opacity: 0.42 })]
        : [
            stripes(0.13, 0.55, { tone: 1, opacity: 0.16 }),
            stripes(0.13, 0.3, { tone: 1, opacity: 0.2 }),
            stripes(0.13, 0.13, { tone: 1, opacity: 0.32 }),
            ...(detail === FINE ? [stripes(0.029, 0.25, { tone: 1, opacity: 0.14 })] : []),
          ],
  },
  brushing: {
    heightAt: ([x, y, z]) => 0.48 * x + 0.64 * y + 0.6 * z,
    spacing: 0.5,
    layers: (detail) =>
      detail === COARSE
        ? []
        : [
            stripes([0, 0.047, 0.023][detail], 0.3, { tone: -1, opacity: 0.07 }),
            stripes([0, 0.061, 0.031][detail], 0.25, { tone: 2, opacity: 0.13 }),
          ],
  },
  speckle: {
    heightAt: (point) => clouds(scale(point, 5)),
    spacing: 0.05,
    layers: (detail) => [
      ...(detail > COARSE ? [within(0.56, Infinity, { tone: 1, opacity: 0.13 })] : []),
      {
        count: [14, 60, 130][detail],
        radius: [0.07, 0.04, 0.03][detail],
        corners: 5,
        tone: -0.8,
        opacity: 0.6,
      },
      {
        count: [14, 50, 110][detail],
        radius: [0.06, 0.035, 0.027][detail],
        corners: 5,
        tone: 1,
        opacity: 0.5,
      },
      ...(detail === FINE
        ? [{ count: 120, radius: 0.011, corners: 3, tone: 1.3, opacity: 0.6 }]
        : []),
    ],
  },
  flakes: {
    heightAt: (point) => stirred(point, 1.2),
    spacing: 0.08,
    layers: (detail) => [
      ...blend({ none: 0.55, full: 0.25, tone: -0.7, opacity: 0.45 }, 2 * detail),
      {
        count: [22, 110, 260][detail],
        radius: [0.05, 0.024, 0.016][detail],
        corners: 4,
        tone: 1,
        opacity: 0.9,
        flash: [0, 3.5, 4.5][detail],
      },
    ],
  },
}
