import { ResultHistogram, useDice } from 'pipkit'
import { roll } from 'pipkit/core'
import { DiceTable } from 'pipkit/table'
import type { ReactElement } from 'react'

/** In how many of the 36 ways each sum comes up. */
const WAYS = { 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1 }

export function TwoDiceAndSums({ preloaded = 24 }: { preloaded?: number }): ReactElement {
  const dice = useDice('2d6', { historyLimit: 1000 })
  const earlier = Array.from({ length: preloaded }, (_, at) => roll('2d6', { seed: `sums/${at}` }))
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 470 }}>
      <DiceTable dice={dice} from="both" color={['#f8ecd6', '#c4202f']} />
      <ResultHistogram results={[...earlier, ...dice.history]} expected={WAYS} />
    </div>
  )
}
