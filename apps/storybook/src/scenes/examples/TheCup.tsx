import { cup, DiceTable, sound } from 'pipkit/table'
import type { ReactElement } from 'react'

export function TheCup({
  count = 3,
  volume = 0.7,
}: {
  count?: number
  volume?: number
}): ReactElement {
  return <DiceTable notation={`${count}d6`} effects={[cup(), sound({ volume })]} />
}
