import { Dice, type DiceProps, useDice } from 'pipkit'
import type { ReactElement } from 'react'

export function Following(props: DiceProps): ReactElement {
  const dice = useDice('2d6+1d20')
  return (
    <>
      {[0, 1, 2].map((index) => (
        <Dice key={index} {...props} dice={dice} index={index} />
      ))}
      <p>
        <button type="button" onClick={() => dice.roll()}>
          Roll
        </button>{' '}
        <output aria-live="polite">{dice.status === 'settled' && dice.result?.text}</output>
      </p>
    </>
  )
}
