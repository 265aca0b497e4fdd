import { DiceTable, dust, marks, trails } from 'pipkit/table'
import type { ReactElement } from 'react'

interface Props {
  hasDust?: boolean
  hasMarks?: boolean
  hasTrails?: boolean
}

export function DustAndTrails({
  hasDust = true,
  hasMarks = true,
  hasTrails = true,
}: Props): ReactElement {
  const effects = [hasDust && dust(), hasMarks && marks(), hasTrails && trails()]
  return (
    <DiceTable
      notation="d20+d8"
      theme="metal"
      surfaceColor="#28364f"
      physics={{ throwSpeed: 22 }}
      effects={effects}
    />
  )
}
