import { EasedPanel, type EasedPanelProps } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

interface Props extends EasedPanelProps {
  onOpenChange: (open: boolean) => void
}

export function Toggled({ onOpenChange, ...panel }: Props): ReactElement {
  return (
    <div style={{ minHeight: 200 }}>
      <button type="button" aria-expanded={panel.open} onClick={() => onOpenChange(!panel.open)}>
        Toggle
      </button>
      <EasedPanel className="card" {...panel}>
        <h2 className="heading">Level up</h2>
        <p className="note">Press the button again in mid-flight.</p>
        <p className="note">It turns back without a jolt.</p>
      </EasedPanel>
    </div>
  )
}
