import type { SpringSettings } from '@pipkit/physics-core'
import { useStage } from '../live/useStage'
import type { Animated, AnimatedOptions, Numbers, Widened } from './Animated'
import { createAnimator } from './createAnimator'
import { createNumberCodec } from './createNumberCodec'
import { useSpringModel } from './useSpringModel'

export type UseSpringOptions<T> = AnimatedOptions<T> & SpringSettings

/**
 * Springs a number, an array or an object of numbers to `target`, with no render per frame.
 * For colours and lengths, see `useSpringStyle`.
 *
 * @example
 * const fill = useSpring(health, { style: (value) => ({ width: `${value}%` }) })
 * return <div ref={fill.ref} />
 */
export function useSpring<T extends Numbers<T>>(
  target: T,
  options: UseSpringOptions<Widened<T>> = {},
): Animated<Widened<T>> {
  return useStage(createAnimator<Widened<T>>, {
    ...options,
    createCodec: createNumberCodec<Widened<T>>,
    target: target as Numbers<T> as Widened<T>,
    model: useSpringModel(options),
  })
}
