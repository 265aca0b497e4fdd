import { EasedPanel, type EasedPanelProps } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

const EFFECTS = ['fade', 'scale', 'slide', 'swing', 'drop', 'collapse'] as const

interface Props extends EasedPanelProps {
  onOpenChange: (open: boolean) => void
}

export function Gallery({ onOpenChange, ...panel }: Props): ReactElement {
  return (
    <>
      <button type="button" aria-expanded={panel.open} onClick={() => onOpenChange(!panel.open)}>
        Toggle all
      </button>
      <div className="gallery">
        {EFFECTS.map((effect) => (
          <div key={effect}>
            <EasedPanel className="card" {...panel} effect={effect}>
              <h2 className="heading">{effect}</h2>
              <p className="note">You gain a level.</p>
            </EasedPanel>
          </div>
        ))}
      </div>
    </>
  )
}
