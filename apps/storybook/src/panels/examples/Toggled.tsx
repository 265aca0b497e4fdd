import { EasedPanel, type EasedPanelProps } from 'pipkit'
import { type ReactElement, useState } from 'react'

export function Toggled(props: EasedPanelProps): ReactElement {
  const [flipped, setFlipped] = useState(false)
  const open = props.open !== flipped
  return (
    <>
      <button type="button" aria-expanded={open} onClick={() => setFlipped(!flipped)}>
        Toggle
      </button>
      <EasedPanel className="card" {...props} open={open}>
        <h2>Level up</h2>
        <p>Press the button again in mid-flight.</p>
        <p>It turns back without a jolt.</p>
      </EasedPanel>
    </>
  )
}
