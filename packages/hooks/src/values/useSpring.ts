import type { MotionModel, SpringSettings } from '@pipkit/physics-core'
import { type OptionNames, SpringMotion, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { useContext } from 'react'
import { SettingsContext } from '../runtime/SettingsContext'
import type { Animatable, Animated, AnimatedOptions, AnimatedValue } from './animator/Animated'
import { useAnimator } from './animator/Animator'
import { NumberCodec } from './animator/Codec'

export type UseSpringOptions<T> = AnimatedOptions<T> & SpringSettings

const OPTIONS: OptionNames<UseSpringOptions<unknown>> = {
  stiffness: true,
  damping: true,
  duration: true,
  bounce: true,
  mass: true,
  precision: true,
  from: true,
  delay: true,
  stagger: true,
  style: true,
  onChange: true,
  onRest: true,
  reducedMotion: true,
}

/**
 * Springs a number, an array or an object of numbers to `target`, with no render per frame.
 * For colours and lengths, see `useSpringStyle`.
 *
 * @example
 * const fill = useSpring(health, { style: (value) => ({ width: `${value}%` }) })
 * return <div ref={fill.ref} />
 */
export function useSpring<T extends Animatable<T>>(
  target: T,
  options: UseSpringOptions<AnimatedValue<T>> = {},
): Animated<AnimatedValue<T>> {
  warnOfUnknownOptions('useSpring', options, OPTIONS)
  return useAnimator({
    ...options,
    target: target as Animatable<T> as AnimatedValue<T>,
    Codec: NumberCodec<AnimatedValue<T>>,
    // Not by way of `aim`, which would bring every twin and curve into the bundle.
    model: useSpringModel(options),
  })
}

/** The spring that a hook describes, or else the provider's. */
export function useSpringModel(own: SpringSettings): MotionModel {
  const inherited = useContext(SettingsContext).spring
  warnOfUnknownOptions("PipkitProvider's spring", inherited, {
    stiffness: true,
    damping: true,
    duration: true,
    bounce: true,
    mass: true,
    precision: true,
  })
  // The two ways to describe a spring do not mix, so only mass and precision are merged.
  const describesOwn = (own.stiffness ?? own.damping ?? own.duration ?? own.bounce) !== undefined
  const { stiffness, damping, duration, bounce } = describesOwn ? own : (inherited ?? {})
  const { mass = inherited?.mass, precision = inherited?.precision } = own
  const settings = { stiffness, damping, duration, bounce, mass, precision } as SpringSettings
  return (trip) => new SpringMotion(trip, settings)
}
