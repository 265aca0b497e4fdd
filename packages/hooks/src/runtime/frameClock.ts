import type { Clock } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'

/** Browsers send no frames to a hidden tab; after this many ms without one, a timer stands in. */
const STALL_MS = 250

interface Subscription {
  onFrame(time: number): void
  /** One that comes during a frame waits for the next. */
  firstFrame: number
}

const subscriptions = new Set<Subscription>()
let frameCount = 0
/** The two calls that race to draw the next frame. There is no `request` outside a browser. */
let pending: { request: number | undefined; timer: ReturnType<typeof setTimeout> } | undefined

const now = (): number => performance.now() / 1000

function requestFrame(): void {
  cancelFrame()
  pending = {
    request: globalThis.requestAnimationFrame?.(drawFrame),
    timer: setTimeout(drawFrame, STALL_MS),
  }
}

function cancelFrame(): void {
  if (!pending) return
  if (pending.request !== undefined) globalThis.cancelAnimationFrame?.(pending.request)
  clearTimeout(pending.timer)
  pending = undefined
}

function drawFrame(): void {
  // A stand-in for requestAnimationFrame may have no way to be cancelled.
  if (subscriptions.size === 0) return
  requestFrame()
  frameCount++
  const time = now()
  for (const subscription of subscriptions) {
    if (subscription.firstFrame > frameCount) continue
    if (!callSafely(subscription.onFrame, time)) unsubscribe(subscription)
  }
}

function unsubscribe(subscription: Subscription): void {
  subscriptions.delete(subscription)
  if (subscriptions.size === 0) cancelFrame()
}

/** The one frame loop that every hook shares by default. */
export const frameClock: Clock = {
  now,
  subscribe(onFrame) {
    const subscription = { onFrame, firstFrame: frameCount + 1 }
    subscriptions.add(subscription)
    if (!pending) requestFrame()
    return () => unsubscribe(subscription)
  },
}
