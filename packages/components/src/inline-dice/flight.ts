import { useClock } from '@pipkit/hooks'
import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { useInsertionEffect, useRef } from 'react'
import type { ShownDie } from './shownDie'

/** One roll of an inline die, from leaving its last value to landing on the next. */
export interface Flight {
  from?: ShownDie
  /** Seconds for which it lies still first. */
  wait: number
  onLanded?(): void
}

export const FLIGHT_SECONDS = 1.1

/** From 0, while the die waits, to 1 once it has landed. */
export function progressOf({ wait }: Flight, seconds: number): number {
  return Math.min(1, Math.max(0, (seconds - wait) / FLIGHT_SECONDS))
}

/** The value of the last render that was committed, for effects and frames to read. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value)
  useInsertionEffect(() => {
    latest.current = value
  })
  return latest
}

/** The seconds after which a flight has landed. With none, as when a die floats, there is no end. */
export function endOf(flight: Flight | undefined): number {
  return flight ? flight.wait + FLIGHT_SECONDS : Infinity
}

interface Playing {
  /** What is played, such as a `Flight`. Another starts from 0; with none, the clock is left alone. */
  run: object | undefined
  paused: boolean
  /** The first frame at or past these seconds is the last. */
  end: number
}

/** Calls `onFrame` at once and then on every frame, with the seconds for which `run` has played. */
export function useFrames({ run, paused, end }: Playing, onFrame: (seconds: number) => void): void {
  const clock = useClock()
  const latestOnFrame = useLatest(onFrame)
  const played = useRef({ run, seconds: 0 })

  useClientLayoutEffect(() => {
    if (played.current.run !== run) played.current = { run, seconds: 0 }
    if (!run) return
    const progress = played.current
    const start = clock.now() - progress.seconds
    latestOnFrame.current(progress.seconds)
    if (paused) return
    const stop = clock.subscribe((now) => {
      progress.seconds = now - start
      // It cannot wait for a render to end the run: none comes during a manual clock's `finish()`.
      if (progress.seconds >= end) stop()
      latestOnFrame.current(progress.seconds)
    })
    return stop
  }, [run, paused, end, clock, latestOnFrame])

  // A frozen frame still follows its props.
  useClientLayoutEffect(() => {
    if (run && paused) onFrame(played.current.seconds)
  })
}
