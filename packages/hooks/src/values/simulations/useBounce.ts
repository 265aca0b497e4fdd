import type { LiveStyle, LiveValue } from '../live/LiveValue'
import { useStage } from '../live/useStage'
import {
  type BounceControls,
  type BounceState,
  createBouncer,
  type UseBounceOptions,
} from './createBouncer'

/** What `useBounce` returns. */
export interface Bouncing extends LiveValue<BounceState>, BounceControls {}

const aboveFloor = ({ height, scaleX, scaleY }: BounceState): LiveStyle => ({
  transform: `translateY(${-height}px) scale(${scaleX}, ${scaleY})`,
  transformOrigin: 'bottom',
})

/**
 * Bounces an element on the place where the page has put it.
 *
 * @example
 * const coin = useBounce({ from: 120, squash: 0.3 })
 * return <button ref={coin.ref} onClick={() => coin.kick(500)} />
 */
export function useBounce(options: UseBounceOptions = {}): Bouncing {
  return useStage(createBouncer, { ...options, style: options.style ?? aboveFloor })
}
