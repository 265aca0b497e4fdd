import { aim, type MotionSpec } from '@pipkit/physics-core'
import { type OptionNames, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { useContext } from 'react'
import { SettingsContext } from '../runtime/SettingsContext'
import type { Animatable, Animated, AnimatedOptions, AnimatedValue } from './animator/Animated'
import { useAnimator } from './animator/Animator'
import { NumberCodec } from './animator/Codec'

export interface UseMotionOptions<T> extends AnimatedOptions<T> {
  /** An easing's name, a spring or a custom motion. Default: the provider's, or `easeInOutCubic`. */
  motion?: MotionSpec
  /** Seconds that a curve takes, or until a twin looks arrived. Default 0.5. */
  duration?: number
}

const OPTIONS: OptionNames<UseMotionOptions<unknown>> = {
  motion: true,
  duration: true,
  from: true,
  delay: true,
  stagger: true,
  style: true,
  onChange: true,
  onRest: true,
  reducedMotion: true,
}

/**
 * `useSpring` with any motion. A new target keeps the position and the velocity.
 *
 * @example
 * const y = useMotion(dropped ? 200 : 0, { motion: 'easeOutBounce', style: (top) => ({ top }) })
 */
export function useMotion<T extends Animatable<T>>(
  target: T,
  options: UseMotionOptions<AnimatedValue<T>> = {},
): Animated<AnimatedValue<T>> {
  const { motion: inherited = 'easeInOutCubic' } = useContext(SettingsContext)
  warnOfUnknownOptions('useMotion', options, OPTIONS)
  const motion = options.motion ?? inherited
  return useAnimator({
    ...options,
    target: target as Animatable<T> as AnimatedValue<T>,
    Codec: NumberCodec<AnimatedValue<T>>,
    model: (trip) => aim(motion, trip, options.duration),
    isModelCustom: typeof motion === 'function',
  })
}
