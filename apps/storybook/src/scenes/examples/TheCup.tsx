import { cup, DiceTable, sound } from 'pipkit/table'
import type { ReactElement } from 'react'

interface Props {
  count?: number
  volume?: number
}

export function TheCup({ count = 3, volume = 0.7 }: Props): ReactElement {
  return <DiceTable notation={`${count}d6`} effects={[cup(), sound({ volume })]} />
}
