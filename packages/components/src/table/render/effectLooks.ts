// What both renderers must agree on to draw the cup and the sprites alike. Colours are sRGB.

import type { Rgb } from '../../appearance/color'

export const LEATHER: Rgb = [0.47, 0.26, 0.13]
/** The darker strip that is folded over the lip, and the one round the foot. */
export const BINDING: Rgb = [0.29, 0.15, 0.08]
export const LINING: Rgb = [0.5, 0.08, 0.12]
export const THREAD: Rgb = [0.9, 0.8, 0.6]

/** A row of stitches runs this far inside a binding's edge, and on each side of the seam. */
export const STITCH = { inset: 0.11, pitch: 0.2, length: 0.12, width: 0.042 }

/** A ring's bright line is at this share of its radius. Its halo reaches the rest of the way. */
export const RING_LINE = 0.9
/** Rings and stars are white-hot in the middle. Their fringe is this dark, so that they show on white. */
export const FRINGE_BRIGHTNESS = 0.75
