import { Dice, type DiceProps } from 'pipkit'
import type { ReactElement } from 'react'

export function OneDie(props: DiceProps): ReactElement {
  return <Dice {...props} />
}
