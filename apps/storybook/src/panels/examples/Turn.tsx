import { EasedMenu, EasedMenuItem, type EasedMenuProps, EasedModal } from 'pipkit'
import { type ReactElement, useState } from 'react'
import './panels.css'

export function Turn(props: EasedMenuProps): ReactElement {
  const [isMyTurn, setMyTurn] = useState(false)
  // The menu can only be seen while its modal is open.
  if (props.open && !isMyTurn) setMyTurn(true)
  return (
    <EasedModal
      open={isMyTurn}
      onOpenChange={setMyTurn}
      aria-label="Your turn"
      trigger={<button type="button">Your turn</button>}
    >
      <h2 className="heading">Your turn</h2>
      <p className="note">The menu reaches past the modal's edge, and Escape closes it first.</p>
      <div className="actions">
        <EasedMenu {...props}>
          <EasedMenuItem>Attack</EasedMenuItem>
          <EasedMenuItem>Dodge</EasedMenuItem>
        </EasedMenu>
      </div>
    </EasedModal>
  )
}
