import { carryVelocity } from './carryVelocity'
import { checkFinite, checkNotNegative } from './checks'
import type { Easing } from './easing/Easing'
import type { Motion, Trip } from './Motion'
import { restingAt } from './restingAt'

export interface TweenOptions extends Trip {
  /** In seconds. */
  duration: number
  /** One of `easings`, a `cubicBezier`, or your own curve. Default: linear. */
  easing?: Easing
}

/** A curve is any function, so its slope is measured, this far either side. */
const NUDGE = 1e-7

/** Follows an easing curve for a fixed time. A starting `velocity` is blended in. */
export function tween(options: TweenOptions): Motion {
  const { from, to, velocity = 0, duration, easing = (time: number): number => time } = options
  checkFinite({ from, to, velocity })
  checkNotNegative({ duration })
  const travel = to - from
  const motion = restingAt(from, to, travel || velocity ? duration : 0, (time) => {
    const progress = easing(time / duration)
    checkFinite({ 'the result of easing': progress })
    // Kept off the very ends, where Expo and Elastic take a tiny step.
    const inside = Math.min(Math.max(time / duration, 2 * NUDGE), 1 - 2 * NUDGE)
    const slope = (easing(inside + NUDGE) - easing(inside - NUDGE)) / (2 * NUDGE)
    return { value: travel * progress, velocity: (travel * slope) / duration }
  })
  return carryVelocity(motion, from, to, velocity)
}
