import type { LiveStyle } from '../live/LiveValue'

interface Transforms {
  /** A number is px. */
  x?: number | string
  /** A number is px. */
  y?: number | string
  /** A number is radians; `'90deg'` works too. */
  rotate?: number | string
  scale?: number
  scaleX?: number
  scaleY?: number
}

/** Inline styles, with the parts of a transform as properties of their own. */
export type StyleTarget = Omit<LiveStyle, keyof Transforms> & Transforms
