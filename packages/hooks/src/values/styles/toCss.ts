import type { LiveStyle } from '../live/LiveValue'
import type { StyleTarget } from './StyleTarget'

/** Gathers the parts of the transform: it is moved, then turned and scaled about its origin. */
export function toCss({ x, y, rotate, scale, scaleX, scaleY, ...css }: StyleTarget): LiveStyle {
  const part = (name: string, value: number | string | undefined, unit = ''): string =>
    value === undefined ? '' : `${name}(${value}${typeof value === 'number' ? unit : ''})`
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
