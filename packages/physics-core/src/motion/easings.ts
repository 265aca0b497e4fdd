import { checkFinite, checkWithin } from './checks'
import { firstTime } from './firstTime'

/** A curve from time to progress. Both run from 0 to 1; progress may overshoot on the way. */
export type Easing = (time: number) => number

/** `linear`, or `easeIn`, `easeOut` or `easeInOut` followed by a family such as `Cubic`. */
export type EasingName =
  | 'linear'
  | `ease${'In' | 'Out' | 'InOut'}${'Sine' | 'Quad' | 'Cubic' | 'Quart' | 'Quint' | 'Expo' | 'Circ' | 'Back' | 'Elastic' | 'Bounce'}`

type Family<Name extends string> = Record<`ease${'In' | 'Out' | 'InOut'}${Name}`, Easing>

/** The formulas miss 0 and 1 by rounding (Sine, Back) or by design (Expo, Elastic). */
function pinEnds(curve: Easing): Easing {
  return (time) => {
    if (time <= 0) return 0
    if (time >= 1) return 1
    return curve(time)
  }
}

/** Out is In turned half a circle. InOut joins the two, and by custom may use a stronger `half`. */
function family<Name extends string>(name: Name, easeIn: Easing, half = easeIn): Family<Name> {
  function easeInOut(t: number): number {
    if (t < 0.5) return half(2 * t) / 2
    if (t === 0.5) return 0.5
    return 1 - half(2 - 2 * t) / 2
  }
  return {
    [`easeIn${name}`]: pinEnds(easeIn),
    [`easeOut${name}`]: pinEnds((t) => 1 - easeIn(1 - t)),
    [`easeInOut${name}`]: pinEnds(easeInOut),
  } as Family<Name>
}

const expo: Easing = (t) => 2 ** (10 * t - 10)

function back(pull: number): Easing {
  return (t) => t * t * (t + pull * (t - 1))
}

function elastic(period: number): Easing {
  return (t) => expo(t) * Math.cos((2 * Math.PI * (t - 1)) / period)
}

/** Four parabolas of one curvature, each twice as wide as the last; the fourth ends at its top. */
const hops: Easing = (t) => {
  const x = 11 * t
  const hop = (start: number, width: number): number => ((x - start) * (start + width - x)) / 16
  return Math.max(hop(0, 1), hop(1, 2), hop(3, 4), hop(7, 8))
}

const buildEasings = (): Record<EasingName, Easing> => ({
  linear: pinEnds((t) => t),
  ...family('Sine', (t) => 1 - Math.cos((t * Math.PI) / 2)),
  ...family('Quad', (t) => t ** 2),
  ...family('Cubic', (t) => t ** 3),
  ...family('Quart', (t) => t ** 4),
  ...family('Quint', (t) => t ** 5),
  ...family('Expo', expo),
  ...family('Circ', (t) => 1 - Math.sqrt(1 - t * t)),
  // A pull of 1.70158 overshoots by 10%; InOut needs 1.525 times that to do the same.
  ...family('Back', back(1.70158), back(1.70158 * 1.525)),
  ...family('Elastic', elastic(0.3), elastic(0.45)),
  ...family('Bounce', hops),
})

/** The standard curves. Each gives exactly 0 at time 0 or before, and exactly 1 from time 1 on. */
export const easings: Readonly<Record<EasingName, Easing>> = /* @__PURE__ */ buildEasings()

/** One coordinate of a Bézier curve from 0 to 1 with two control points, at the parameter `s`. */
const coordinate = (first: number, second: number, s: number): number =>
  3 * s * (1 - s) * (first * (1 - s) + second * s) + s * s * s

/** The curve of CSS `cubic-bezier(x1, y1, x2, y2)`. `x1` and `x2` lie between 0 and 1. */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing {
  checkWithin('x1', x1, 0, 1)
  checkWithin('x2', x2, 0, 1)
  checkFinite('y1', y1)
  checkFinite('y2', y2)
  return pinEnds((time) => {
    // Bisection, because Newton's method fails where x stands still, as in (1, 0, 0, 1).
    const parameter = firstTime((s) => coordinate(x1, x2, s) >= time)
    return coordinate(y1, y2, parameter)
  })
}
