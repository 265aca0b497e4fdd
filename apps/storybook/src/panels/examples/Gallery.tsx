import { EasedPanel, type EasedPanelProps } from 'pipkit'
import { type ReactElement, useState } from 'react'

const EFFECTS = ['fade', 'scale', 'slide', 'swing', 'drop', 'collapse'] as const

export function Gallery(props: EasedPanelProps): ReactElement {
  const [flipped, setFlipped] = useState<Record<string, boolean>>({})
  return (
    <div className="gallery">
      {EFFECTS.map((effect) => {
        const open = flipped[effect] ? !props.open : props.open
        const flip = (): void => setFlipped({ ...flipped, [effect]: !flipped[effect] })
        return (
          <div key={effect}>
            <button type="button" aria-expanded={open} onClick={flip}>
              {effect}
            </button>
            <EasedPanel className="card" {...props} effect={effect} open={open}>
              <h2>Level up</h2>
              <p>You gain 1d8 hit points.</p>
            </EasedPanel>
          </div>
        )
      })}
    </div>
  )
}
