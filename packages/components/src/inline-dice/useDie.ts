import { DiceError, type Roll } from '@pipkit/physics-core'
import { useInsertionEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { DiceProps } from './DiceProps'
import { drawValue } from './drawValue'
import { type Flight, ROLL_SECONDS } from './Flight'
import { type Showing, showDie, showUnrolled, showValue } from './Showing'
import { useFrames } from './useFrames'

interface DieState {
  /** Where it lies or is going to land. Undefined when the roll has no such die. */
  showing?: Showing
  flight?: Flight
}

/** Seconds for which a result stays before a roll that was waiting takes its place. */
const DWELL = 0.35

function showProps({ dice, roll, index = 0, sides, value }: DiceProps): Showing | undefined {
  if (!Number.isInteger(index) || index < 0)
    throw new DiceError('invalid-option', `index must be a whole number from 0, not ${index}.`)
  if (dice && !dice.result) return showUnrolled(dice.notation, index, sides)
  if (!dice && roll === null) return showUnrolled('', index, sides)
  const source = dice ? dice.result : roll
  if (!source) return showValue(sides ?? 6, value ?? undefined)
  if (!Array.isArray(source.dice))
    throw new DiceError('invalid-option', 'roll must be a Roll, as made by roll() or parseRoll().')
  const die = source.dice[index]
  if (die || dice) return die && showDie(die, source)
  const count = source.dice.length
  throw new DiceError('invalid-option', `There is no die ${index}: the roll has ${count}.`)
}

/** What a die shows and whether it is in the air, from its props, a `useDice` or a press. */
export function useDie(props: DiceProps, reducedMotion: boolean): DieState & { press(): void } {
  const { dice, roll, index = 0, float = false, paused = false } = props
  // Passed through JSON, it stays the same object until it really changes.
  const described = JSON.stringify(showProps(props))
  const wanted = useMemo((): Showing | undefined => described && JSON.parse(described), [described])
  const [state, setState] = useState<DieState>({ showing: wanted })
  const latest = useRef(props)
  useInsertionEffect(() => {
    latest.current = props
  })

  const face = dice ? 'followed' : described
  const occasion = JSON.stringify([props.rollKey, roll?.throw.seed, float])
  const [seen, setSeen] = useState({ face, occasion })
  if (seen.face !== face || seen.occasion !== occasion) {
    setSeen({ face, occasion })
    // A parent that copies a result back into `value` does not start a second roll.
    const isEcho = seen.occasion === occasion && face === JSON.stringify(state.showing)
    if (!dice && !isEcho)
      setState({ showing: wanted, flight: float ? undefined : { from: state.showing } })
  }

  // In an effect, so that a server sends the die at rest with its value.
  useLayoutEffect(() => {
    const { rollOnMount, dice, float } = latest.current
    if (rollOnMount && !dice && !float) setState((now) => ({ ...now, flight: now.flight ?? {} }))
  }, [])

  const connect = dice?.connect
  useLayoutEffect(() => {
    const showingIn = (thrown: Roll | null): Showing | undefined =>
      thrown?.dice[index] && showDie(thrown.dice[index], thrown)
    return connect?.({
      show: (thrown) => setState({ showing: showingIn(thrown) }),
      animate(thrown, done, queued) {
        const showing = showingIn(thrown)
        if (showing && showing.die.from === undefined) {
          const wait = queued ? DWELL : 0
          const unrolled = showProps(latest.current)
          setState((before) => ({
            showing,
            flight: { from: before.showing ?? unrolled, wait, done },
          }))
          return
        }
        // It was held, or this roll has fewer dice.
        setState({ showing })
        done()
      },
    })
  }, [connect, index])

  const { flight } = state
  const showing = state.showing ?? (dice && !dice.result ? wanted : undefined)
  const landed = useRef<Flight>(undefined)
  function land(): void {
    if (!flight || landed.current === flight) return
    landed.current = flight
    setState((now) => (now.flight === flight ? { showing: now.showing } : now))
    flight.done?.()
    if (showing) latest.current.onResult?.(showing.die.value)
  }
  useFrames(reducedMotion ? undefined : flight, paused, (seconds) => {
    if (seconds >= ROLL_SECONDS + (flight?.wait ?? 0)) land()
  })
  useLayoutEffect(() => {
    if (reducedMotion) land()
  })

  function press(): void {
    if (props.onThrow) props.onThrow()
    else if (dice?.held.length) dice.reroll()
    else if (dice) dice.roll()
    else if (showing) {
      const { sides } = showing.die
      const next = showValue(sides, drawValue(sides))
      setState({ showing: next, flight: float ? undefined : { from: showing } })
    }
  }

  return { showing, flight: reducedMotion ? undefined : flight, press }
}
