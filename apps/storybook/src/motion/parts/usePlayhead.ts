import { type LiveValue, useMotion } from 'pipkit'
import { useCallback, useEffect } from 'react'

/** Seconds that run from 0 to `duration`: on mount, when that changes, and on `replay`. */
export function usePlayhead(duration: number): { time: LiveValue<number>; replay: () => void } {
  const time = useMotion(0, { motion: { curve: 'linear', duration } })
  const replay = useCallback((): void => {
    time.jump(0)
    time.set(duration, { delay: 0.2 })
  }, [time, duration])
  useEffect(replay, [replay])
  return { time, replay }
}
