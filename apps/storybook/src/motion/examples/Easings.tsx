import type { TwinName } from 'pipkit/core'
import { type CSSProperties, type ReactElement, useState } from 'react'
import { Demo } from '../parts/Demo'
import { TwinCard } from '../parts/TwinCard'

const ABOUT =
  'A curve is a drawing with a fixed end. Its twin follows a law of motion, and can chase a moving target.'

export function OneEasing({ name, duration }: { name: TwinName; duration: number }): ReactElement {
  return (
    <Demo title="A curve and its physical twin" about={ABOUT} drawnWith="aim">
      <div style={{ maxWidth: 640 }}>
        <TwinCard name={name} duration={duration} />
      </div>
    </Demo>
  )
}

interface EasingsProps {
  names?: TwinName[]
  duration: number
}

export function Easings({ names = [], duration }: EasingsProps): ReactElement {
  const [race, setRace] = useState(0)
  return (
    <Demo
      title="Twelve easings, each with a physical twin"
      about={`${ABOUT} Three pairs agree when they start from rest; the others are only alike. Every motion option takes these names.`}
      drawnWith="aim"
      actions={
        <button type="button" className="main" onClick={() => setRace(race + 1)}>
          Race all
        </button>
      }
    >
      <div key={race} className="columns" style={{ '--column': '290px' } as CSSProperties}>
        {names.map((name) => (
          <TwinCard key={name} name={name} duration={duration} />
        ))}
      </div>
    </Demo>
  )
}
