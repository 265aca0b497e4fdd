import { useLiveValue, useSpring } from 'pipkit'
import type { ReactElement } from 'react'

export function Score({ score }: { score: number }): ReactElement {
  const spring = useSpring(score, { from: 0, duration: 1 })
  const shown = useLiveValue(spring, Math.round)
  return (
    <p style={{ margin: 0, fontSize: 40, fontVariantNumeric: 'tabular-nums' }}>{shown} points</p>
  )
}
