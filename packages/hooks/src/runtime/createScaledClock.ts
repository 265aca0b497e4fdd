import type { Clock } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'

export interface ScaledClock extends Clock {
  /** Changes the speed from now on, without a jump in time. 0 pauses, and asks for no frames. */
  setScale(scale: number): void
}

interface Subscription {
  onFrame(time: number): void
  /** Ends its frames from the source. Undefined while the clock is paused. */
  disconnect?: () => void
}

/** A clock that starts level with `source` and can then run slower or faster. */
export function createScaledClock(source: Clock): ScaledClock {
  const subscriptions = new Set<Subscription>()
  let scale = 1
  let changedAt = { source: 0, scaled: 0 }
  const convert = (time: number): number => changedAt.scaled + (time - changedAt.source) * scale

  function connectOrPause(subscription: Subscription): void {
    if (scale === 0) {
      subscription.disconnect?.()
      subscription.disconnect = undefined
      return
    }
    subscription.disconnect ??= source.subscribe((time) => {
      // A listener may change the scale in mid-frame; later ones must not see time go back.
      const scaled = convert(Math.max(time, changedAt.source))
      // Not left to the source, or the listener would come back after a pause.
      if (!callSafely(subscription.onFrame, scaled)) unsubscribe(subscription)
    })
  }

  function unsubscribe(subscription: Subscription): void {
    subscriptions.delete(subscription)
    subscription.disconnect?.()
    subscription.disconnect = undefined
  }

  return {
    now: () => convert(source.now()),
    subscribe(onFrame) {
      const subscription: Subscription = { onFrame }
      subscriptions.add(subscription)
      connectOrPause(subscription)
      return () => unsubscribe(subscription)
    },
    setScale(next) {
      if (next === scale) return
      const time = source.now()
      changedAt = { source: time, scaled: convert(time) }
      scale = next
      for (const subscription of subscriptions) connectOrPause(subscription)
    },
  }
}
