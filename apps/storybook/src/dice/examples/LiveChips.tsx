import { Dice, ResultChips, type ResultChipsProps, useDice } from 'pipkit'
import type { ReactElement } from 'react'

export function LiveChips(props: Omit<ResultChipsProps, 'results'>): ReactElement {
  const dice = useDice('1d20')
  return (
    <div style={{ display: 'grid', justifyItems: 'start', gap: 16 }}>
      <Dice dice={dice} rollable size={72} theme="casino" />
      <ResultChips {...props} results={dice.history} />
    </div>
  )
}
