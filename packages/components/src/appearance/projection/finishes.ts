import type { Rgb } from '../color'
import type { DiceMaterial } from '../themes'
import type { FigureName } from './figures'

/**
 * How a material takes the light in a 2D drawing. Colours are given as tones: −1 is the die's
 * colour in deep shade, 0 the colour itself, 1 its accent and 2 white.
 */
export interface Finish {
  /** How fast the tone falls as a surface turns from the light. */
  shade: number
  /** The tone of a surface that faces the light. */
  shine: number
  /** The tone of the hairline round the silhouette. */
  rim: number
  /** The strength of the light that sweeps across the whole die, from 0 to 1. */
  sheen: number
  /** The strength of the light and dark that alternate round the edges of polished metal. */
  mirror?: number
  /** The bands that its faces mirror, which take turns. */
  reflections?: Reflection[]
  figure?: FigureName
  /** The share of what is behind it that shows through, from 0 to 1. */
  clear?: number
  /** How plainly its own far side shows, from 0 to 1. */
  depth?: number
  /** The strength of the lights and darks among its far faces, from 0 to 1. */
  fire?: number
}

interface Reflection {
  tone: number
  opacity: number
  /** To either side of its middle, as a share of the way to the next band. */
  width: number
}

export const FINISHES: Record<DiceMaterial, Finish> = {
  plastic: { shade: 0.45, shine: 0.25, rim: -0.55, sheen: 0.14 },
  ivory: { shade: 0.36, shine: 0.7, rim: -0.45, sheen: 0.12 },
  acrylic: { shade: 0.45, shine: 0.25, rim: -0.5, sheen: 0.1, clear: 0.38, depth: 0.8, fire: 0.35 },
  marble: { shade: 0.45, shine: 0.16, rim: -0.5, sheen: 0.14, figure: 'veins' },
  metal: {
    shade: 0.7,
    shine: 1.1,
    rim: -0.8,
    sheen: 0.06,
    mirror: 0.3,
    reflections: [
      { tone: 1.2, opacity: 0.8, width: 0.42 },
      { tone: -0.85, opacity: 0.52, width: 0.8 },
    ],
  },
  gem: { shade: 0.5, shine: 0.35, rim: -0.4, sheen: 0.14, clear: 0.36, depth: 0.7, fire: 0.5 },
  glass: {
    shade: 0.6,
    shine: 0.3,
    rim: 0.55,
    sheen: 0.14,
    figure: 'smoke',
    reflections: [
      { tone: 2, opacity: 0.16, width: 0.45 },
      { tone: -1, opacity: 0.4, width: 0.7 },
    ],
  },
  crystal: { shade: 0.6, shine: 1.6, rim: -0.6, sheen: 0.08, clear: 0.92, depth: 1, fire: 0.09 },
  frosted: { shade: 0.32, shine: 0.9, rim: -0.2, sheen: 0.2, clear: 0.24, depth: 0.3, fire: 0.1 },
  glitter: { shade: 0.45, shine: 0.1, rim: -0.5, sheen: 0.2, figure: 'flakes' },
  pearl: {
    shade: 0.42,
    shine: 1.6,
    rim: -0.35,
    sheen: 0.14,
    figure: 'swirl',
    reflections: [
      { tone: 2, opacity: 0.7, width: 0.55 },
      { tone: -0.22, opacity: 0.6, width: 0.8 },
      { tone: 1, opacity: 0.45, width: 0.7 },
    ],
  },
  wood: { shade: 0.36, shine: 0, rim: -0.55, sheen: 0.1, figure: 'grain' },
  stone: { shade: 0.45, shine: 0.15, rim: -0.55, sheen: 0.08, figure: 'speckle' },
  steel: {
    shade: 0.6,
    shine: 1.4,
    rim: -0.75,
    sheen: 0.16,
    mirror: 0.26,
    figure: 'brushing',
    reflections: [
      { tone: 2, opacity: 0.75, width: 0.5 },
      { tone: -0.9, opacity: 0.45, width: 0.65 },
    ],
  },
}

/** Crystal is fully clear once its colour is this pale. */
const PALE_CRYSTAL = 0.9

/** Crystal is as clear as its colour is pale. A colour that cannot be read is taken to be middling. */
export function finishOf(material: DiceMaterial, color: Rgb = [0.5, 0.5, 0.5]): Finish {
  const finish = FINISHES[material]
  if (material !== 'crystal') return finish
  const paleness = Math.min(1, (Math.max(...color) + Math.min(...color)) / 2 / PALE_CRYSTAL)
  return { ...finish, clear: paleness * (finish.clear ?? 0), shine: paleness * finish.shine }
}

/** The mean of red, green and blue. */
export const palenessOf = ([red, green, blue]: Rgb): number => (red + green + blue) / 3

/**
 * The finish of a die that lies on the page itself. Paint cannot filter a page as it can a floor,
 * and white through thin red is pink. So the deeper its colour, the less shows through.
 */
export function onBarePage(finish: Finish, color: Rgb): Finish {
  return finish.clear ? { ...finish, clear: finish.clear * palenessOf(color) ** 2 } : finish
}

/** A finish with nothing in it, on it or behind it. */
export const bare = ({ shade, shine, rim, sheen }: Finish): Finish => ({ shade, shine, rim, sheen })

/** One stop of the gradient that sweeps across a die from its lit corner. */
interface SheenStop {
  offset: number
  /** White, or else black. */
  isLight: boolean
  /** Its opacity, as a share of the finish's `sheen`. */
  strength: number
}

export const SHEEN: SheenStop[] = [
  { offset: 0.1, isLight: true, strength: 1 },
  { offset: 0.5, isLight: true, strength: 0 },
  { offset: 0.5, isLight: false, strength: 0 },
  { offset: 0.95, isLight: false, strength: 1 },
]

/** The colour of the tone −1. Squaring deepens the hue as it darkens. */
export const deepShade = (color: Rgb): Rgb => color.map((part) => 0.2 * part * part) as Rgb
