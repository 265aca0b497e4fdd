import { ResultChips, useDice, useReducedMotion } from 'pipkit'
import { type Roll, reroll } from 'pipkit/core'
import { DiceTable, dust } from 'pipkit/table'
import { type ReactElement, useState } from 'react'
import { Icon } from '../ui/Icon'

const COLORS = { d20: '#d5352a', d6: '#f8ecd6', d12: '#eab13f' }
const TRAY = { width: 6.5, depth: 4.8 }
const EFFECTS = [dust()]
const DICE = [0, 1, 2]
/** A round is all three dice together, and then each by itself. */
const ROUND = 2 * DICE.length

/** The headline, on a table that plays by itself. */
export function Hero(): ReactElement {
  const [values, setValues] = useState<number[]>([])
  const [paused, setPaused] = useState(false)
  const reducedMotion = useReducedMotion()
  const dice = useDice('1d20+1d6+1d12', { historyLimit: 0, onResult: record })

  function record(roll: Roll): void {
    const thrown = roll.dice.filter((die) => die.from === undefined).map((die) => die.value)
    setValues((before) => (roll.throw.previous ? [...before, ...thrown] : thrown))
  }

  function throwNext(): void {
    if (dice.status === 'rolling') return
    const turn = values.length % DICE.length
    const hold = DICE.filter((index) => index !== turn)
    if (!dice.result || values.length === ROUND) dice.roll()
    else dice.play(reroll(dice.result, { hold }))
  }

  return (
    <section className="hero">
      <DiceTable
        className="hero-table"
        dice={dice}
        surface="transparent"
        color={COLORS}
        tray={TRAY}
        effects={EFFECTS}
        preview={false}
        button={false}
        output={false}
        autoPlay
        paused={paused}
        onThrow={throwNext}
      />
      <h1 className="hero-title">
        Dice that tumble. <em>Menus with weight.</em>
      </h1>
      <div className="hero-pitch stack">
        <p>
          Pipkit is a React kit for fair 3D dice, and for panels that move by the laws of physics.
          There is no stylesheet, model or wasm file to copy.
        </p>
        <div className="row">
          <a className="button primary" href="#/tray">
            Open the dice tray
            <Icon name="arrow" />
          </a>
          <a className="button" href="#/motion">
            Tune a motion
          </a>
        </div>
      </div>
      <div className="hero-results row">
        <ResultChips results={values} slots={ROUND} />
        <div className="row">
          <button
            type="button"
            className="button"
            onClick={() => {
              setPaused(false)
              throwNext()
            }}
          >
            Throw
          </button>
          {!reducedMotion && (
            <button
              type="button"
              className="button square"
              aria-label={paused ? 'Resume the dice' : 'Pause the dice'}
              onClick={() => setPaused(!paused)}
            >
              <Icon name={paused ? 'play' : 'pause'} />
            </button>
          )}
        </div>
      </div>
    </section>
  )
}
