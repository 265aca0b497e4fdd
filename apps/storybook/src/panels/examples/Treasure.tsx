import { EasedPanel, type EasedPanelProps } from 'pipkit'
import { type ReactElement, useState } from 'react'
import './panels.css'

const LOOT = ['Healing potion', 'Silver dagger', 'Hempen rope', 'Lantern', 'Map of the marsh']

interface Props extends EasedPanelProps {
  onOpenChange: (open: boolean) => void
}

export function Treasure({ onOpenChange, ...panel }: Props): ReactElement {
  const [count, setCount] = useState(3)
  return (
    <>
      <button type="button" aria-expanded={panel.open} onClick={() => onOpenChange(!panel.open)}>
        Treasure
      </button>
      <EasedPanel className="card" {...panel}>
        <ul className="loot">
          {LOOT.slice(0, count).map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      </EasedPanel>
      <div className="actions" style={{ justifyContent: 'start' }}>
        <button type="button" onClick={() => setCount((count % LOOT.length) + 1)}>
          Change the content
        </button>
      </div>
    </>
  )
}
