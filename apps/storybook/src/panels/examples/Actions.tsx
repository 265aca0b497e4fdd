import { EasedMenu, EasedMenuItem, type EasedMenuProps, EasedMenuSeparator } from 'pipkit'
import type { ReactElement } from 'react'

export function Actions({ dir, ...props }: EasedMenuProps): ReactElement {
  return (
    <div dir={dir}>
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
