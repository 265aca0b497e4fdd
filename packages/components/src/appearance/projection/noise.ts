import { lerp, scale, smoothstep, type Vector } from '@pipkit/physics-core/internal'

/** From 0 to 1, with no pattern that the eye can find, and the same every time. */
export function scatter(wholeNumber: number): number {
  const once = Math.imul(wholeNumber ^ (wholeNumber >>> 15), 0x6c8e9cf5) + 0x3d4d51cb
  const twice = Math.imul(once ^ (once >>> 13), 0x5b4f2a97)
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32
}

/** Cells are numbered along x, then y, then z. */
const ROW = 157
const SLAB = 24_763

/** Varies smoothly between 0 and 1, about once in a unit. */
export function noise([x, y, z]: Vector): number {
  const cell = Math.floor(x) + ROW * Math.floor(y) + SLAB * Math.floor(z)
  const within = (part: number): number => smoothstep(0, 1, part - Math.floor(part))
  const alongX = (at: number): number => lerp(scatter(at), scatter(at + 1), within(x))
  const alongY = (at: number): number => lerp(alongX(at), alongX(at + ROW), within(y))
  return lerp(alongY(cell), alongY(cell + SLAB), within(z))
}

/** Noise with finer noise on it. */
export const clouds = (point: Vector): number => 0.7 * noise(point) + 0.3 * noise(scale(point, 2.3))
