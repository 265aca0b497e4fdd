import { addScaled, scale, type Vector } from '@pipkit/physics-core/internal'
import { clouds, noise, scatter } from './noise'

/** The pattern in a material, as a woodworker calls it. */
export type FigureName = 'veins' | 'swirl' | 'smoke' | 'grain' | 'brushing' | 'speckle' | 'flakes'

/** A die of text size is coarse, and one that fills a hand is fine. */
export type Detail = 'coarse' | 'medium' | 'fine'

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
interface Wash extends Paint {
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

/**
 * A block of patterned material, from which each die is cut at a different place. It has layers for
 * each detail, from the lowest up. A coarse one has at most two.
 */
interface Figure extends Record<Detail, (Wash | Specks)[]> {
  heightAt(point: Vector): number
  /** How far apart the height must be measured for its contours to look smooth up close. */
  spacing: number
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
export function stripesWithin({ from, to }: Range, pitch: number, width: number): Range[] {
  const found: Range[] = []
  for (let stripe = Math.floor(from / pitch) - 1; stripe <= to / pitch + 1; stripe++) {
    const end = pitch * (stripe + 0.4 * scatter(stripe))
    found.push({ from: end - pitch * width * (0.4 + scatter(-stripe)), to: end })
  }
  return found
}

const stripes = (pitch: number, width: number, paint: Paint): Wash => ({
  ...paint,
  ranges: (present) => stripesWithin(present, pitch, width),
})

/** Clouds that have been stirred, with about `rate` folds to a unit. */
function stirred(point: Vector, rate: number): number {
  const place = scale(point, rate)
  return clouds(addScaled(place, [1, 0.8, -0.9], 2.2 * noise(scale(place, 0.9))))
}

/** Marble: dark and pale clouds, with a thread where they meet. */
function veins(steps: number): Wash[] {
  return [
    ...blend({ none: 0.52, full: 0.2, tone: -0.8, opacity: 0.6 }, steps),
    ...blend({ none: 0.52, full: 0.85, tone: 1, opacity: 0.55 }, steps),
    within(0.494, 0.506, { tone: 1, opacity: 0.45 }),
  ]
}

/** Pearl: clouds of its second sheen and of white, in fine folds. */
function swirl(steps: number): Wash[] {
  return [
    ...blend({ none: 0.5, full: 0.25, tone: 1, opacity: 0.7 }, steps),
    ...blend({ none: 0.5, full: 0.75, tone: 2, opacity: 0.6 }, steps),
    stripes(0.09, 0.4, { tone: -0.3, opacity: 0.14 }),
  ]
}

/** Obsidian: a faint, rippled sheen. */
function smoke(steps: number): Wash[] {
  return [
    ...blend({ none: 0.45, full: 0.8, tone: 1, opacity: 0.25 }, steps),
    stripes(0.06, 0.4, { tone: 1, opacity: 0.06 }),
  ]
}

/** Wood: each ring darkens towards its outer side. */
const rings = (): Wash[] => [
  stripes(0.13, 0.55, { tone: 1, opacity: 0.16 }),
  stripes(0.13, 0.3, { tone: 1, opacity: 0.2 }),
  stripes(0.13, 0.13, { tone: 1, opacity: 0.32 }),
]

/** Steel: dark and bright scratches, about `pitch` apart. */
const scratches = (pitch: number): Wash[] => [
  stripes(pitch, 0.3, { tone: -1, opacity: 0.07 }),
  stripes(1.3 * pitch, 0.25, { tone: 2, opacity: 0.13 }),
]

/** Granite: black and pale crystals. */
const crystals = (count: number, radius: number): Specks[] => [
  { count, radius, corners: 5, tone: -0.8, opacity: 0.6 },
  { count, radius: 0.9 * radius, corners: 5, tone: 1, opacity: 0.5 },
]
const mottling = (): Wash => within(0.56, Infinity, { tone: 1, opacity: 0.13 })

/** Glitter, and the depths of the resin that it hangs in. */
const FLAKE = { corners: 4, tone: 1, opacity: 0.9 }
const resin = (steps: number): Wash[] =>
  blend({ none: 0.55, full: 0.25, tone: -0.7, opacity: 0.4 }, steps)

function defineFigures(): Record<FigureName, Figure> {
  return {
    veins: {
      heightAt: (point) => stirred(point, 1.5),
      spacing: 0.03,
      coarse: [
        within(-Infinity, 0.38, { tone: -0.8, opacity: 0.45 }),
        within(0.6, Infinity, { tone: 1, opacity: 0.28 }),
      ],
      medium: veins(3),
      fine: [...veins(6), within(0.478, 0.522, { tone: 1, opacity: 0.12 })],
    },
    swirl: {
      heightAt: (point) => stirred(point, 1.1),
      spacing: 0.04,
      coarse: [
        within(-Infinity, 0.4, { tone: 1, opacity: 0.65 }),
        within(0.6, Infinity, { tone: 2, opacity: 0.55 }),
      ],
      medium: swirl(2),
      fine: swirl(5),
    },
    smoke: {
      heightAt: (point) => stirred(point, 0.9),
      spacing: 0.05,
      coarse: [],
      medium: smoke(2),
      fine: smoke(4),
    },
    grain: {
      // The distance from the heart of a trunk that runs along x, and tapers.
      heightAt: ([x, y, z]) =>
        Math.hypot(y, z) + 0.12 * x + 0.16 * noise([0.9 * x, 2.2 * y, 2.2 * z]),
      spacing: 0.06,
      coarse: [stripes(0.26, 0.35, { tone: 1, opacity: 0.42 })],
      medium: rings(),
      fine: [...rings(), stripes(0.029, 0.25, { tone: 1, opacity: 0.14 })],
    },
    brushing: {
      heightAt: ([x, y, z]) => 0.48 * x + 0.64 * y + 0.6 * z,
      spacing: 0.5,
      coarse: [],
      medium: scratches(0.047),
      fine: scratches(0.023),
    },
    speckle: {
      heightAt: (point) => clouds(scale(point, 5)),
      spacing: 0.05,
      coarse: crystals(22, 0.052),
      medium: [mottling(), ...crystals(55, 0.038)],
      fine: [
        mottling(),
        ...crystals(110, 0.03),
        { count: 90, radius: 0.011, corners: 3, tone: 1.3, opacity: 0.6 },
      ],
    },
    flakes: {
      heightAt: (point) => stirred(point, 1.2),
      spacing: 0.08,
      coarse: [{ ...FLAKE, count: 34, radius: 0.036, flash: 0 }],
      medium: [...resin(2), { ...FLAKE, count: 110, radius: 0.024, flash: 3.5 }],
      fine: [...resin(4), { ...FLAKE, count: 260, radius: 0.016, flash: 4.5 }],
    },
  }
}

export const FIGURES: Record<FigureName, Figure> = /* @__PURE__ */ defineFigures()
