import { checkFinite } from './checks'
import type { Motion, MotionState } from './Motion'

/** A motion that only approaches its target ends within this share of its travel. */
export const PRECISION = 0.0005

/** Makes a motion of a formula that gives the offset from `from`, with both ends exact. */
export function restingAt(
  from: number,
  to: number,
  duration: number,
  offsetAt: (time: number) => MotionState,
): Motion {
  return {
    duration,
    at(time) {
      time = Math.max(time, 0)
      if (time >= duration) return { value: to, velocity: 0 }
      if (!Number.isFinite(time)) checkFinite({ time })
      const { value, velocity } = offsetAt(time)
      return { value: time ? from + value : from, velocity }
    },
  }
}
