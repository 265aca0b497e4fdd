import type { Rgb } from '../color'
import type { DiceMaterial } from '../themes'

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
  /** How much of the far faces shows through, from 0 to 1. */
  clear?: number
  /** The strength of the light and dark bands that polished metal reflects. */
  mirror?: number
  /** The opacity of streaks of the accent. */
  veins?: number
}

export const FINISHES: Record<DiceMaterial, Finish> = {
  plastic: { shade: 0.45, shine: 0.25, rim: -0.55, sheen: 0.14 },
  ivory: { shade: 0.36, shine: 0.7, rim: -0.45, sheen: 0.12 },
  acrylic: { shade: 0.45, shine: 0.25, rim: -0.5, sheen: 0.2, clear: 0.16 },
  marble: { shade: 0.55, shine: 0.16, rim: -0.5, sheen: 0.18, veins: 0.3 },
  metal: { shade: 0.62, shine: 0.9, rim: -0.7, sheen: 0.4, mirror: 0.2 },
  gem: { shade: 0.5, shine: 0.35, rim: -0.4, sheen: 0.2, clear: 0.36 },
  glass: { shade: 0.6, shine: 0.3, rim: 0.55, sheen: 0.17, clear: 0.11 },
  frosted: { shade: 0.3, shine: 0.4, rim: -0.3, sheen: 0.1, clear: 0.08 },
  glitter: { shade: 0.45, shine: 0.2, rim: -0.5, sheen: 0.2, clear: 0.12 },
  pearl: { shade: 0.3, shine: 0.9, rim: -0.4, sheen: 0.25 },
  wood: { shade: 0.45, shine: 0, rim: -0.55, sheen: 0.08, veins: 0.3 },
  stone: { shade: 0.5, shine: 0.15, rim: -0.55, sheen: 0.05 },
  steel: { shade: 0.62, shine: 0.9, rim: -0.7, sheen: 0.4, mirror: 0.2 },
}

/** One stop of the gradient that sweeps across a die from its lit corner. */
export interface SheenStop {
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
