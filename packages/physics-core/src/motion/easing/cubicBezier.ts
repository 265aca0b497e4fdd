import { checkFinite, checkWithin } from '../checks'
import { firstTime } from '../firstTime'
import type { Easing } from './Easing'

const coordinate = (first: number, second: number, s: number): number =>
  3 * s * (1 - s) * (first * (1 - s) + second * s) + s * s * s

/** The curve of CSS `cubic-bezier(x1, y1, x2, y2)`. `x1` and `x2` lie between 0 and 1. */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing {
  checkWithin({ x1, x2 }, 0, 1)
  checkFinite({ y1, y2 })
  return (time) => {
    if (time <= 0) return 0
    if (time >= 1) return 1
    // Bisection, because Newton's method fails where x stands still, as in (1, 0, 0, 1).
    const parameter = firstTime((s) => coordinate(x1, x2, s) >= time)
    return coordinate(y1, y2, parameter)
  }
}
