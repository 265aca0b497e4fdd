import { aim, type Motion, type MotionSpec, type Trip } from '@pipkit/physics-core'
import { checkNotNegative } from '@pipkit/physics-core/internal'
import { resolveEffect } from './effects'
import type { PresenceOptions } from './PresenceOptions'

/** The two ends of progress. A motion may overshoot them. */
export const CLOSED = 0
export const OPEN = 1

const QUICK_SPRING: MotionSpec = { bounce: 0.2 }
const DEFAULT_SECONDS = 0.3
/** An exit takes this share of an entrance's time, unless it is given its own. */
const EXIT_SHARE = 0.7
/** Under this progress nothing shows: it is one step of an 8-bit colour. */
const UNSEEN = 0.004
const SCAN_STEP_SECONDS = 0.002
const LONGEST_EXIT_SECONDS = 60

/** The motion of one trip towards `OPEN` or `CLOSED`. */
export function planMotion(options: PresenceOptions, trip: Trip): Motion {
  const { duration = DEFAULT_SECONDS, exitDuration = duration * EXIT_SHARE, stagger = 0 } = options
  checkNotNegative('duration', duration)
  checkNotNegative('exitDuration', exitDuration)
  checkNotNegative('stagger', stagger)
  const { effect, motion, exitMotion = motion } = options

  function plan(chosen: MotionSpec | undefined, seconds: number): Motion {
    if (seconds === 0) return aim('linear', trip, 0)
    const spec = chosen ?? resolveEffect(effect).defaultMotion?.(seconds) ?? QUICK_SPRING
    return aim(spec, trip, seconds)
  }

  if (trip.to === OPEN) return plan(motion, duration)
  return untilUnseen(plan(exitMotion, exitDuration))
}

/** A motion that goes nowhere. It lasts a second, because a CSS easing needs some duration. */
export function stillAt(value: number): Motion {
  return { duration: 1, at: () => ({ value, velocity: 0 }) }
}

/** Ends an exit when it first vanishes, so that it has no long tail and no rebound into view. */
function untilUnseen(exit: Motion): Motion {
  const latest = Math.min(exit.duration, LONGEST_EXIT_SECONDS)
  let duration = 0
  while (duration < latest) {
    const { value, velocity } = exit.at(duration)
    if (value + velocity * SCAN_STEP_SECONDS < UNSEEN) break
    duration += SCAN_STEP_SECONDS
  }
  return { duration, at: (time) => exit.at(time) }
}
