import type { LiveStyle } from '../live/LiveValue'

/** The parts of a transform, which can be animated one by one. */
interface TransformParts {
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
export type StyleTarget = Omit<LiveStyle, keyof TransformParts> & TransformParts

/** Gathers the parts of the transform: it is moved, then turned and scaled about its origin. */
export function toCss({ x, y, rotate, scale, scaleX, scaleY, ...css }: StyleTarget): LiveStyle {
  const transform = [
    part('translateX', x, 'px'),
    part('translateY', y, 'px'),
    part('rotate', rotate, 'rad'),
    part('scale', scale),
    part('scaleX', scaleX),
    part('scaleY', scaleY),
    css.transform === 'none' ? '' : css.transform,
  ]
    .filter(Boolean)
    .join(' ')
  return transform ? { ...css, transform } : css
}

function part(name: string, value: number | string | undefined, bareUnit = ''): string {
  if (value === undefined) return ''
  return typeof value === 'number' ? `${name}(${value}${bareUnit})` : `${name}(${value})`
}
