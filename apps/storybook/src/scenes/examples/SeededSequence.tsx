import { ResultChips, useDice } from 'pipkit'
import { roll } from 'pipkit/core'
import { DiceTable } from 'pipkit/table'
import type { ReactElement } from 'react'

const PLACES = [0, 1, 2, 3, 4, 5]

export function SeededSequence({ seed = 'pipkit' }: { seed?: string }): ReactElement {
  // Another seed starts with an empty history.
  return <Sequence key={seed} seed={seed} />
}

function Sequence({ seed }: { seed: string }): ReactElement {
  const ahead = PLACES.map((place) =>
    roll('d20', { seed: place === 0 ? seed : `${seed}/${place}` }),
  )
  const dice = useDice('d20', { seed })

  function rollNext(): void {
    if (dice.history.length === PLACES.length) dice.reset()
    dice.roll()
  }

  return (
    <div style={{ display: 'grid', gap: 8, maxWidth: 560 }}>
      <DiceTable dice={dice} theme="marble" onThrow={rollNext} />
      <span>Computed ahead</span>
      <ResultChips aria-label="Computed ahead" results={ahead} />
      <span>Rolled live</span>
      <ResultChips aria-label="Rolled live" results={dice.history} expected={ahead} slots={6} />
    </div>
  )
}
