import { EasedPanel, type EasedPanelProps } from 'pipkit'
import { type ReactElement, useState } from 'react'

const LOOT = ['Healing potion', 'Silver dagger', 'Hempen rope', 'Lantern', 'Map of the marsh']

export function Treasure(props: EasedPanelProps): ReactElement {
  const [flipped, setFlipped] = useState(false)
  const [count, setCount] = useState(3)
  const open = props.open !== flipped
  return (
    <>
      <button type="button" aria-expanded={open} onClick={() => setFlipped(!flipped)}>
        Treasure
      </button>
      <EasedPanel className="card" {...props} open={open}>
        <ul>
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
