import { useClock } from '@pipkit/hooks'
import { useInsertionEffect, useLayoutEffect, useRef } from 'react'

/**
 * While there is a `run`, calls `onFrame` at once and then on every frame with the seconds for
 * which it has played. Another run starts from 0. With none, the clock is left alone.
 */
export function useFrames(
  run: object | undefined,
  paused: boolean,
  onFrame: (seconds: number) => void,
): void {
  const clock = useClock()
  const latest = useRef(onFrame)
  const played = useRef({ run, seconds: 0 })
  useInsertionEffect(() => {
    latest.current = onFrame
  })
  useLayoutEffect(() => {
    if (played.current.run !== run) played.current = { run, seconds: 0 }
    if (!run) return
    const progress = played.current
    const start = clock.now() - progress.seconds
    latest.current(progress.seconds)
    if (paused) return
    return clock.subscribe((now) => {
      progress.seconds = now - start
      latest.current(progress.seconds)
    })
  }, [run, paused, clock])
  // A frozen frame still follows its props.
  useLayoutEffect(() => {
    if (run && paused) onFrame(played.current.seconds)
  })
}
