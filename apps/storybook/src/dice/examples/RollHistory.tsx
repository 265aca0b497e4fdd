import { Dice, type DiceProps } from 'pipkit'
import { roll } from 'pipkit/core'
import type { ReactElement } from 'react'

export function RollHistory(props: DiceProps): ReactElement {
  const rolls = ['4d6kh3', '2d20kl1', '1d100', '4dF', '1d3+1d7+1d30'].map((notation, seed) =>
    roll(notation, { seed }),
  )
  return (
    <ul style={{ display: 'grid', gap: 8, padding: 0, listStyle: 'none' }}>
      {rolls.map((result) => (
        <li key={result.notation}>
          {result.notation}:{' '}
          {[...result.dice.keys()].map((index) => (
            <Dice key={index} {...props} roll={result} index={index} />
          ))}{' '}
          = <b>{result.total}</b>
        </li>
      ))}
    </ul>
  )
}
