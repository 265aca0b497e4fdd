import type { Args } from '@storybook/react-vite'
import { useClock } from 'pipkit'
import { useEffect, useRef, useState } from 'react'

/** Seconds that the controls must be still before a replay, so that a slider can be dragged. */
const PAUSE = 0.25

interface Options {
  /** A change closes the example and opens it again. */
  replayKey: string
  /** Moves the `open` control. */
  setOpenArg: (open: boolean) => void
  resetOpenArg: () => void
}

/**
 * Keeps an example and its `open` control in step, and replays it when its motion changes. The
 * state is held here because the later stories of a docs page are never given new args.
 */
export function useOpenProps(props: Args, options: Options): Args {
  const { replayKey, setOpenArg, resetOpenArg } = options
  const clock = useClock()
  const [phase, setPhase] = useState<'open' | 'closed' | 'replaying'>(phaseOf(props.open))
  useEffect(() => setPhase(phaseOf(props.open)), [props.open])

  function setOpen(open: boolean): void {
    setPhase(phaseOf(open))
    setOpenArg(open)
  }

  function replay(): void {
    if (phase === 'closed') setOpen(true)
    else setPhase('replaying')
  }
  const latest = useRef({ replay, resetOpenArg })
  useEffect(() => {
    latest.current = { replay, resetOpenArg }
  })

  // Args outlive a story, so a modal that was left open would cover its docs page.
  const hasOpen = props.open !== undefined
  useEffect(() => {
    if (hasOpen) return () => latest.current.resetOpenArg()
  }, [hasOpen])

  const playedKey = useRef(replayKey)
  useEffect(() => {
    if (playedKey.current === replayKey) return
    const due = clock.now() + PAUSE
    const stop = clock.subscribe((now) => {
      if (now < due) return
      stop()
      playedKey.current = replayKey
      latest.current.replay()
    })
    return stop
  }, [clock, replayKey])

  if (!hasOpen) return props
  return {
    ...props,
    open: phase === 'open',
    onOpenChange(open: boolean): void {
      props.onOpenChange?.(open)
      setOpen(open)
    },
    onExited(): void {
      props.onExited?.()
      setPhase((now) => (now === 'replaying' ? 'open' : now))
    },
  }
}

function phaseOf(open: boolean): 'open' | 'closed' {
  return open ? 'open' : 'closed'
}
