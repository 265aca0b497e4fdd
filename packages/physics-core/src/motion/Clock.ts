import { callSafely } from '../mistakes/callSafely'
import { checkNotNegative, checkPositive, checkWithin } from './checks'

/** The source of time for every animation. It runs only while somebody is subscribed. */
export interface Clock {
  /** The current time in seconds, from an arbitrary origin. It never goes backwards. */
  now(): number
  /**
   * Calls `onFrame` with the time on every frame, until the returned function is called. Pipkit's
   * clocks report a listener that throws, and call it no more.
   */
  subscribe(onFrame: (now: number) => void): () => void
}

/** A clock for tests: time passes only when it is told to. */
export interface ManualClock extends Clock {
  /** Lets `seconds` pass and draws one frame. */
  advance(seconds: number): void
  /** Lets `seconds` pass as a screen would, at `frameRate` frames a second (default 60). */
  play(seconds: number, frameRate?: number): void
  /** Draws frames until nothing is animating. Throws if something never rests. */
  finish(): void
  /** True when nothing is waiting for a frame. */
  readonly idle: boolean
}

/** In seconds: the frames that `finish` draws, and how long it goes on. */
const FINISH_FRAME = 1 / 60
const FINISH_LIMIT = 600
const MOST_FRAMES = 1_000_000

/** Creates a clock that tests step by hand. Pass it to `<PipkitProvider clock>`. */
export function createManualClock(): ManualClock {
  const listeners = new Set<{ onFrame: (now: number) => void }>()
  let time = 0

  function advance(seconds: number): void {
    checkNotNegative('seconds', seconds)
    drawFrame(time + seconds)
  }

  function drawFrame(at: number): void {
    time = Math.max(time, at)
    // One that subscribes during a frame waits for the next; one that leaves is not called.
    for (const listener of [...listeners]) {
      if (!listeners.has(listener)) continue
      if (!callSafely(listener.onFrame, time)) listeners.delete(listener)
    }
  }

  return {
    now: () => time,
    subscribe(onFrame) {
      const listener = { onFrame }
      listeners.add(listener)
      return () => {
        listeners.delete(listener)
      }
    },
    advance,
    play(seconds, frameRate = 60) {
      checkNotNegative('seconds', seconds)
      checkPositive('frameRate', frameRate)
      checkWithin('seconds × frameRate', seconds * frameRate, 0, MOST_FRAMES)
      const start = time
      for (let frame = 1; frame / frameRate < seconds; frame++) drawFrame(start + frame / frameRate)
      drawFrame(start + seconds)
    },
    finish() {
      const deadline = time + FINISH_LIMIT
      while (listeners.size > 0) {
        if (time > deadline) {
          throw new Error(`Something is still animating after ${FINISH_LIMIT} s; use advance()`)
        }
        advance(FINISH_FRAME)
      }
    },
    get idle() {
      return listeners.size === 0
    },
  }
}
