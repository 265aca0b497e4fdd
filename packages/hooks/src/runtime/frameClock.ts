import type { Clock } from '@pipkit/physics-core'

/** Browsers send no frames to a hidden tab; after this many ms without one, a timer stands in. */
const STALL_MS = 250

const listeners = new Set<() => unknown>()
/** A new list for each frame, defined only while its listeners are being called. */
let writes: (() => void)[] | undefined
let request: number
let timer: ReturnType<typeof setTimeout> | number
let lastFrame: number

const now = (): number => performance.now() / 1000

function scheduleFrame(): void {
  globalThis.cancelAnimationFrame?.(request)
  clearTimeout(timer)
  // Old ids are forgotten, because fake timers complain when asked to clear a real one.
  request = listeners.size && globalThis.requestAnimationFrame?.(frame)
  timer = listeners.size && setTimeout(frame, STALL_MS)
}

function frame(): void {
  // First, so that a listener that throws cannot stop the others' next frame.
  scheduleFrame()
  lastFrame = now()
  const due: (() => void)[] = []
  writes = due
  try {
    for (const listener of listeners) listener()
  } finally {
    writes = undefined
    for (const write of due) write()
  }
}

/**
 * Calls `write` once every listener of this frame has run, or at once on any other clock. Working
 * out many springs and then writing them all takes a quarter less time than doing each in turn.
 */
export const writeSoon = (write: () => void): unknown => writes?.push(write) ?? write()

/** The one frame loop that every hook shares by default. */
export const frameClock: Clock = {
  now,
  subscribe(onFrame) {
    // One that comes during a frame waits for the next.
    const joinedDuring = writes
    const listener = (): unknown => joinedDuring === writes || onFrame(lastFrame)
    if (listeners.add(listener).size === 1) scheduleFrame()
    return () => {
      listeners.delete(listener)
      if (!listeners.size) scheduleFrame()
    }
  },
}
