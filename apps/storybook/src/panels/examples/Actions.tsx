import { EasedMenu, EasedMenuItem, type EasedMenuProps, EasedMenuSeparator } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

export function Actions({ dir, ...props }: EasedMenuProps): ReactElement {
  return (
    <div dir={dir} style={{ display: 'grid', placeItems: 'center', minHeight: 240 }}>
      <EasedMenu {...props}>
        <EasedMenuItem>Attack</EasedMenuItem>
        <EasedMenuItem>Cast a spell</EasedMenuItem>
        <EasedMenuItem disabled>Dash</EasedMenuItem>
        <EasedMenuItem>Dodge</EasedMenuItem>
        <EasedMenuSeparator />
        <EasedMenuItem>End turn</EasedMenuItem>
      </EasedMenu>
    </div>
  )
}
