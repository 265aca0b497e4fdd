import { EasedMenu, EasedMenuItem, type EasedMenuProps, EasedModal } from 'pipkit'
import type { ReactElement } from 'react'

export function Turn(props: EasedMenuProps): ReactElement {
  return (
    <EasedModal aria-label="Your turn" trigger={<button type="button">Your turn</button>}>
      <h2>Your turn</h2>
      <p>The menu reaches past the modal's edge, and Escape closes it first.</p>
      <div className="actions">
        <EasedMenu {...props}>
          <EasedMenuItem>Attack</EasedMenuItem>
          <EasedMenuItem>Dodge</EasedMenuItem>
        </EasedMenu>
      </div>
    </EasedModal>
  )
}
