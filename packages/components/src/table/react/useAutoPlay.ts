import { type DiceController, useClock, useReducedMotion } from '@pipkit/hooks'
import { useEffect, useRef } from 'react'

interface AutoPlayOptions {
  /** Off, on, or the seconds between rolls. */
  autoPlay: boolean | number
  /** False while it has to wait. */
  isFree: boolean
  throwDice(): void
}

/** Seconds between rolls. */
const USUAL_PAUSE = 1.2

/** Throws again and again. Under reduced motion it throws once, and starts no loop. */
export function useAutoPlay(
  { status, result, error }: DiceController,
  { autoPlay, isFree, throwDice }: AutoPlayOptions,
): void {
  const clock = useClock()
  const reducedMotion = useReducedMotion()
  const latest = useRef(throwDice)
  useEffect(() => {
    latest.current = throwDice
  })

  useEffect(() => {
    if (autoPlay === false || !isFree || status === 'rolling') return
    // After an error it tries again, but only after the pause.
    const isEmpty = !result && !error
    if (isEmpty) latest.current()
    if (isEmpty || reducedMotion) return
    const due = clock.now() + (autoPlay === true ? USUAL_PAUSE : autoPlay)
    const stop = clock.subscribe((now) => {
      if (now < due) return
      stop()
      latest.current()
    })
    return stop
  }, [autoPlay, isFree, status, result, error, clock, reducedMotion])
}
