import { Dice, type DiceProps, ResultChips, useDice } from 'pipkit'
import type { ReactElement } from 'react'

type Props = Pick<DiceProps, 'sides' | 'theme' | 'size'>

export function FlatTumble({ sides = 6, theme = 'casino', size = 120 }: Props): ReactElement {
  // `useDice` keeps its last roll when the notation changes, so another die starts afresh.
  return <Tumble key={sides} sides={sides} theme={theme} size={size} />
}

function Tumble({ sides, ...look }: Props): ReactElement {
  const dice = useDice(`1d${sides}`)
  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 24 }}>
      <Dice variant="flat" dice={dice} rollable style={{ marginTop: '.7em' }} {...look} />
      <output aria-live="polite">
        {dice.status === 'idle' && 'Press the die to roll it'}
        {dice.status === 'rolling' && 'Rolling…'}
        {dice.status === 'settled' && `You rolled ${dice.result?.total}`}
      </output>
      <ResultChips results={dice.history} limit={6} slots={6} />
    </div>
  )
}
