import { type OptionNames, warnOfUnknownOptions } from '../mistakes/unknownOptions'
import { checkFinite, checkNotNegative } from './checks'
import type { Easing } from './easings'
import { checkTrip, type Motion, restingAt, type Trip } from './Motion'

export interface TweenOptions extends Trip {
  /** In seconds. */
  duration: number
  /** One of `easings`, a `cubicBezier`, or your own curve. Default: linear. */
  easing?: Easing
}

const OPTIONS: OptionNames<TweenOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  duration: true,
  easing: true,
}

/** A curve is any function, so its slope is measured, this far either side. */
const NUDGE = 1e-7

/** Follows an easing curve for a fixed time. A starting `velocity` is blended in. */
export function tween(options: TweenOptions): Motion {
  warnOfUnknownOptions('tween', options, OPTIONS)
  const { from, to, velocity = 0, duration, easing = (time: number): number => time } = options
  checkTrip({ from, to, velocity })
  checkNotNegative('duration', duration)
  const travel = to - from
  const isStill = travel === 0 && velocity === 0
  const motion = restingAt(from, to, isStill ? 0 : duration, (time) => {
    const progress = easing(time / duration)
    checkFinite('the result of easing', progress)
    // Kept off the very ends, where Expo and Elastic take a tiny step.
    const inside = Math.min(Math.max(time / duration, 2 * NUDGE), 1 - 2 * NUDGE)
    const slope = (easing(inside + NUDGE) - easing(inside - NUDGE)) / (2 * NUDGE)
    return { value: travel * progress, velocity: (travel * slope) / duration }
  })
  return carryVelocity(motion, { from, to, velocity })
}

/** Seconds. Longer is smoother, but lets the old velocity carry the value further astray. */
const LONGEST_BLEND = 0.5

/**
 * For motions that dictate their own starting speed: fades from coasting at `velocity` into
 * `motion`, so that an interruption leaves no kink. From rest, the motion is left as it is.
 */
export function carryVelocity(motion: Motion, { from, to, velocity = 0 }: Trip): Motion {
  if (velocity === 0) return motion
  const blend = Math.min(motion.duration / 2, LONGEST_BLEND)
  return restingAt(from, to, motion.duration, (time) => {
    const own = motion.at(time)
    const left = Math.max(1 - time / blend, 0)
    const weight = left ** 3
    const gap = from + velocity * time - own.value
    return {
      value: own.value - from + gap * weight,
      velocity: own.velocity * (1 - weight) + velocity * weight - (3 * gap * left ** 2) / blend,
    }
  })
}
