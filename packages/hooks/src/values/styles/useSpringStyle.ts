import type { SpringSettings } from '@pipkit/physics-core'
import type { LiveValue } from '../live/LiveValue'
import { useStage } from '../live/useStage'
import type { AnimatedControls, AnimatedOptions } from '../springs/Animated'
import { createAnimator } from '../springs/createAnimator'
import { useSpringModel } from '../springs/useSpringModel'
import { createStyleCodec } from './createStyleCodec'
import type { StyleTarget } from './StyleTarget'
import { toCss } from './toCss'

export type UseSpringStyleOptions = Omit<AnimatedOptions<StyleTarget>, 'style'> & SpringSettings

/** What `useSpringStyle` returns. An impulse is in the property's present unit per second. */
export interface AnimatedStyle
  extends LiveValue<StyleTarget>,
    AnimatedControls<StyleTarget, { [Name in keyof StyleTarget]?: number }> {}

/**
 * `useSpring` for styles: numbers, lengths in any unit, colours, and values made of them.
 *
 * @example
 * const card = useSpringStyle({ y: raised ? -8 : 0, backgroundColor: raised ? 'gold' : '#eee' })
 * return <div ref={card.ref} />
 */
export function useSpringStyle(
  target: StyleTarget,
  options: UseSpringStyleOptions = {},
): AnimatedStyle {
  return useStage(createAnimator<StyleTarget>, {
    ...options,
    createCodec: createStyleCodec,
    target,
    style: toCss,
    model: useSpringModel(options),
  })
}
