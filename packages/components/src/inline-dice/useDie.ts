import { useClientLayoutEffect, useReducedMotionWhile } from '@pipkit/hooks/internal'
import type { Roll } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'
import { useMemo, useRef, useState } from 'react'
import type { DiceProps } from './DiceProps'
import { endOf, type Flight, useFrames, useLatest } from './flight'
import { type ShownDie, showDieOf, showFairValue, showProps } from './shownDie'

interface DieState {
  /** Where it lies or is going to land. Undefined when the roll has no such die. */
  shown?: ShownDie
  flight?: Flight
}

interface PressableDie extends DieState {
  isFloating: boolean
  press(): void
}

/** Seconds for which a result stays before a roll that was waiting takes its place. */
const DWELL = 0.35

/** What a die shows and whether it is in the air, from its props, a `useDice` or a press. */
export function useDie(props: DiceProps): PressableDie {
  const { dice, roll, rollKey, index = 0, float = false, paused = false } = props
  const latestProps = useLatest(props)
  const wantedNow = showProps(props)
  const wantedJson: string | undefined = JSON.stringify(wantedNow)
  // biome-ignore lint/correctness/useExhaustiveDependencies: it stays the same until it really changes
  const wanted = useMemo(() => wantedNow, [wantedJson])
  const [state, setState] = useState<DieState>({ shown: wanted })

  /** A floating die is in the air already, and only takes the new value. */
  function rollTo(next: ShownDie | undefined, from: ShownDie | undefined): void {
    setState({ shown: next, flight: float ? undefined : { from, wait: 0 } })
  }

  // The props roll the die when they ask for another value, or for the same on another occasion.
  const target = dice ? 'following dice' : wantedJson
  const occasion = JSON.stringify([rollKey, roll?.throw.seed, float])
  const [asked, setAsked] = useState({ target, occasion })
  if (asked.target !== target || asked.occasion !== occasion) {
    setAsked({ target, occasion })
    // A parent that copies a result back into `value` does not start a second roll.
    const isEcho = asked.occasion === occasion && target === JSON.stringify(state.shown)
    if (!dice && !isEcho) rollTo(wanted, state.shown)
  }

  // In an effect, so that a server sends the die at rest with its value.
  const hasMounted = useRef(false)
  useClientLayoutEffect(() => {
    // Activity and Suspense run it again whenever they show the die.
    if (hasMounted.current) return
    hasMounted.current = true
    const atMount = latestProps.current
    if (!atMount.rollOnMount || atMount.dice || atMount.float) return
    setState((now) => ({ ...now, flight: now.flight ?? { wait: 0 } }))
  }, [latestProps])

  /** A roll that this die has shown. It is offered again if the die reconnects while others fly. */
  const lastLanded = useRef<Roll | undefined>(undefined)
  const connect = dice?.connect
  useClientLayoutEffect(() => {
    return connect?.({
      show: (lying) => setState({ shown: showDieOf(lying, index) }),
      animate(thrown, done, queued) {
        const next = showDieOf(thrown, index)
        const staysOnTable = next?.die.from !== undefined
        if (!next || staysOnTable || thrown === lastLanded.current) {
          setState({ shown: next })
          done()
          return
        }
        const onLanded = (): void => {
          lastLanded.current = thrown
          done()
        }
        const unrolled = showProps(latestProps.current)
        setState((before) => ({
          shown: next,
          flight: { from: before.shown ?? unrolled, wait: queued ? DWELL : 0, onLanded },
        }))
      },
    })
  }, [connect, index, latestProps])

  const { flight } = state
  const reducedMotion = useReducedMotionWhile(flight !== undefined || float)
  const awaitsFirstRoll = dice && !dice.result
  const shown = state.shown ?? (awaitsFirstRoll ? wanted : undefined)
  const visibleFlight = reducedMotion ? undefined : flight

  const landed = useRef<Flight | undefined>(undefined)
  function land(): void {
    if (!flight || landed.current === flight) return
    landed.current = flight
    setState((now) => (now.flight === flight ? { shown: now.shown } : now))
    flight.onLanded?.()
    if (shown && !shown.isConcealed) callSafely(latestProps.current.onResult, shown.die.value)
  }
  useFrames({ run: visibleFlight, paused, end: endOf(flight) }, (seconds) => {
    if (seconds >= endOf(flight)) land()
  })
  useInstantLanding(reducedMotion && flight ? land : undefined)

  function press(): void {
    if (props.onThrow) props.onThrow()
    else if (dice && dice.held.length > 0) dice.reroll()
    else if (dice) dice.roll()
    else if (shown) rollTo(showFairValue(shown.die), shown)
  }

  const isFloating = float && !flight && !reducedMotion
  return { shown, flight: visibleFlight, isFloating, press }
}

/**
 * Lands a die as soon as it is committed. A landing may set off another roll, and React allows only
 * so many commits in a row, so such a roll waits for a microtask.
 */
function useInstantLanding(land: (() => void) | undefined): void {
  const followsLanding = useRef(false)
  useClientLayoutEffect(() => {
    const mustWait = followsLanding.current
    followsLanding.current = land !== undefined
    if (!land) return
    if (!mustWait) {
      land()
      return
    }
    let isCurrent = true
    queueMicrotask(() => {
      if (isCurrent) land()
    })
    return () => {
      isCurrent = false
    }
  })
}
