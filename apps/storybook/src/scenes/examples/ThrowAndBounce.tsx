import { DiceTable } from 'pipkit/table'
import { type ReactElement, useState } from 'react'

/** Impacts faster than this many d6 edges a second count as hard. */
const HARD = 6

export function ThrowAndBounce({ restitution = 0.45 }: { restitution?: number }): ReactElement {
  const [bounces, setBounces] = useState(0)
  return (
    <DiceTable
      notation="d6"
      theme="casino"
      surface="wood"
      physics={{ restitution, throwSpeed: 20 }}
      onFrame={({ time, trajectory }) =>
        setBounces(trajectory.impacts.filter((hit) => hit.time <= time && hit.speed > HARD).length)
      }
    >
      <span>Hard bounces: {bounces}</span>
    </DiceTable>
  )
}
