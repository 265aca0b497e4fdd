import { warnOfUnknownOptions } from '../../mistakes/unknownOptions'
import { checkNotNegative, checkPositive } from '../checks'

export interface FixedLoopOptions {
  /** The length of a step, in seconds. Default 1/120. */
  step?: number
  /** The most time that one frame may simulate, in seconds; a stall loses the rest. Default 0.25. */
  maxElapsed?: number
}

export interface FixedLoop {
  /**
   * Runs the steps that are due after `elapsed` more seconds. Returns how far time has gone into
   * the next step, 0 to 1: draw that far between the last two states.
   */
  advance(elapsed: number): number
  /** Forgets the time left over from the last step. */
  reset(): void
}

/** In steps. Sixty sixtieths add up to a hair under a second, which must not lose a step. */
const ROUNDING = 1e-6
const MOST_STEPS_A_FRAME = 100_000

/** Calls `update` at a fixed rate, whatever the frame rate. */
export function createFixedLoop(
  update: (step: number) => void,
  options: FixedLoopOptions = {},
): FixedLoop {
  warnOfUnknownOptions('createFixedLoop', options, { step: true, maxElapsed: true })
  const { step = 1 / 120, maxElapsed = 0.25 } = options
  checkPositive('step', step)
  checkPositive('maxElapsed', maxElapsed)
  if (maxElapsed / step > MOST_STEPS_A_FRAME) {
    throw new RangeError(`step must be at least maxElapsed / ${MOST_STEPS_A_FRAME}; got ${step}`)
  }
  let stepsDue = 0
  return {
    advance(elapsed) {
      checkNotNegative('elapsed', elapsed)
      stepsDue += Math.min(elapsed, maxElapsed) / step
      while (stepsDue >= 1 - ROUNDING) {
        stepsDue -= 1
        update(step)
      }
      return Math.max(stepsDue, 0)
    },
    reset() {
      stepsDue = 0
    },
  }
}
