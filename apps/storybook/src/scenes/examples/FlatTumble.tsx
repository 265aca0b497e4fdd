import { Dice, type DiceProps, ResultChips, useDice } from 'pipkit'
import type { ReactElement } from 'react'

export function FlatTumble({
  sides,
  ...look
}: Pick<DiceProps, 'sides' | 'theme' | 'size'>): ReactElement {
  const dice = useDice(`1d${sides}`)
  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 24, font: '1rem system-ui' }}>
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
