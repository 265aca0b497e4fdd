import { aim, type MotionSpec } from '@pipkit/physics-core'
import { useContext } from 'react'
import { SettingsContext } from '../../runtime/SettingsContext'
import { useStage } from '../live/useStage'
import type { Animated, AnimatedOptions, Numbers, Widened } from './Animated'
import { createAnimator } from './createAnimator'
import { createNumberCodec } from './createNumberCodec'

export interface UseMotionOptions<T> extends AnimatedOptions<T> {
  /** An easing's name, a spring or a custom motion. Default: the provider's, or `easeInOutCubic`. */
  motion?: MotionSpec
  /** Seconds that a curve takes, or until a twin looks arrived. Default 0.5. */
  duration?: number
}

/**
 * `useSpring` with any motion. A new target keeps the position and the velocity.
 *
 * @example
 * const y = useMotion(dropped ? 200 : 0, { motion: 'easeOutBounce', style: (top) => ({ top }) })
 */
export function useMotion<T extends Numbers<T>>(
  target: T,
  options: UseMotionOptions<Widened<T>> = {},
): Animated<Widened<T>> {
  const { motion: inherited = 'easeInOutCubic' } = useContext(SettingsContext)
  return useStage(createAnimator<Widened<T>>, {
    ...options,
    createCodec: createNumberCodec<Widened<T>>,
    target: target as Numbers<T> as Widened<T>,
    model: (trip) => aim(options.motion ?? inherited, trip, options.duration),
  })
}
