import { inDevelopment } from '@pipkit/physics-core/internal'
import type { LiveStyle } from '../live/LiveValue'
import { ANGLE } from './parseStyle'

/** The parts of a transform, which can be animated one by one. */
interface TransformParts {
  /** A number is px. */
  x?: number | string
  /** A number is px. */
  y?: number | string
  /** A number is radians; `'90deg'` works too. */
  rotate?: number | string
  /** Tips the top away from the viewer. A number is radians. */
  rotateX?: number | string
  /** Turns the right side away from the viewer. A number is radians. */
  rotateY?: number | string
  /** The viewer's distance, for `rotateX` and `rotateY`. A number is px. Default 800. */
  transformPerspective?: number | string
  scale?: number
  scaleX?: number
  scaleY?: number
}

/** Inline styles, with the parts of a transform as properties of their own. */
export type StyleTarget = Omit<LiveStyle, keyof TransformParts> & TransformParts

const PERSPECTIVE_PIXELS = 800

/** The value at which each part does nothing. */
export const NEUTRAL_PARTS = {
  x: 0,
  y: 0,
  rotate: 0,
  rotateX: 0,
  rotateY: 0,
  scale: 1,
  scaleX: 1,
  scaleY: 1,
} satisfies TransformParts

const PART_NAMES = /* @__PURE__ */ Object.keys(NEUTRAL_PARTS) as (keyof typeof NEUTRAL_PARTS)[]

/** Gathers the parts of the transform: it is moved, then turned and scaled about its origin. */
export function toCss(target: StyleTarget): LiveStyle {
  const { x, y, rotate, rotateX, rotateY, transformPerspective, scale, scaleX, scaleY, ...css } =
    target
  if (PART_NAMES.every((name) => target[name] === undefined)) return css
  // Any transform but `none`, even one that moves nothing, would trap the element's fixed children.
  if (PART_NAMES.every((name) => isNeutral(target[name], NEUTRAL_PARTS[name]))) {
    return { transform: 'none', ...css }
  }
  const hasDepth = rotateX !== undefined || rotateY !== undefined
  const transform = [
    part('translateX', x, 'px'),
    part('translateY', y, 'px'),
    hasDepth ? part('perspective', transformPerspective ?? PERSPECTIVE_PIXELS, 'px') : '',
    part('rotate', rotate, 'rad'),
    part('rotateX', rotateX, 'rad'),
    part('rotateY', rotateY, 'rad'),
    part('scale', scale),
    part('scaleX', scaleX),
    part('scaleY', scaleY),
    css.transform === 'none' ? '' : css.transform,
  ]
  return { ...css, transform: transform.filter(Boolean).join(' ') }
}

function isNeutral(value: number | string | undefined, neutral: number): boolean {
  if (typeof value === 'string') return neutral === 0 && Number.parseFloat(value) === 0
  return value === undefined || value === neutral
}

function part(name: string, value: number | string | undefined, bareUnit = ''): string {
  if (value === undefined) return ''
  return typeof value === 'number' ? `${name}(${value}${bareUnit})` : `${name}(${value})`
}

const warned = /* @__PURE__ */ new Set<string>()

/** In development, warns once of a whole number of radians that is more than a full turn. */
export function warnOfDegrees(name: string, value: unknown): void {
  inDevelopment(() => {
    if (!ANGLE.test(name) || typeof value !== 'number' || warned.has(name)) return
    const turns = Math.abs(value) / (2 * Math.PI)
    if (!Number.isInteger(value) || turns < 1) return
    warned.add(name)
    console.warn(
      `Pipkit: ${name}: ${value} is in radians, which makes ${turns.toFixed(1)} turns. For degrees, write ${name}: '${value}deg'. If you mean radians, write '${value}rad'.`,
    )
  })
}
