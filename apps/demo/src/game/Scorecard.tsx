import { useLiveValue, useSpring } from 'pipkit'
import type { ReactElement } from 'react'
import { BONUS, BOXES, type Box, type BoxName, type Card, HANDS, NUMBERS, tally } from './rules'

const SPOKEN = { filled: 'scored', offered: 'would score', empty: 'empty' }

interface ScorecardProps {
  card: Card
  /** The dice that can be entered now, if any. */
  values: readonly number[] | undefined
  best: number
  onFill(box: BoxName): void
}

export function Scorecard({ card, values, best, onFill }: ScorecardProps): ReactElement {
  const { numbers, bonus, total } = tally(card)
  const countedTotal = useLiveValue(useSpring(total, { duration: 0.6 }), Math.round)

  function stateOf(box: BoxName): keyof typeof SPOKEN {
    if (card[box]) return 'filled'
    return values ? 'offered' : 'empty'
  }

  function renderBox(box: BoxName): ReactElement {
    const { name, hint, worth, score }: Box = BOXES[box]
    const dice = card[box] ?? values
    const points = dice && score(dice)
    const state = stateOf(box)
    return (
      <li key={box}>
        <button
          type="button"
          className="box"
          data-state={state}
          data-zero={points === 0 || undefined}
          aria-disabled={state !== 'offered'}
          tabIndex={state === 'offered' ? 0 : -1}
          onClick={state === 'offered' ? () => onFill(box) : undefined}
        >
          <span>
            <strong>{name}</strong>
            <small>
              {hint}
              {worth && <span className="box-worth"> · {worth}</span>}
            </small>
          </span>
          <span className="unseen">{SPOKEN[state]}</span>
          <span className="box-points">{points}</span>
        </button>
      </li>
    )
  }

  return (
    <section className="card scorecard" aria-label="Scorecard">
      <div>
        <h2>Numbers</h2>
        <ul className="boxes">
          {(Object.keys(NUMBERS) as BoxName[]).map(renderBox)}
          <li className="box" data-state={bonus ? 'filled' : 'bonus'}>
            <span>
              <strong>Bonus</strong>
              <small>
                {numbers} of {BONUS.from}
                <span className="box-worth"> for +{BONUS.points}</span>
              </small>
            </span>
            <span className="box-points">{bonus || '–'}</span>
          </li>
        </ul>
      </div>
      <div>
        <h2>Hands</h2>
        <ul className="boxes">{(Object.keys(HANDS) as BoxName[]).map(renderBox)}</ul>
      </div>
      <p className="score-total">
        <span className="muted small">{best > 0 && `Best so far: ${best}`}</span>
        <span>
          Total <strong>{countedTotal}</strong>
        </span>
      </p>
    </section>
  )
}
