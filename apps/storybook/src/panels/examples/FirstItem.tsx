import { EasedMenu, EasedMenuItem, type EasedMenuItemProps, EasedMenuSeparator } from 'pipkit'
import type { ReactElement } from 'react'

export function FirstItem(props: EasedMenuItemProps): ReactElement {
  return (
    <EasedMenu trigger="Actions">
      <EasedMenuItem {...props}>Attack</EasedMenuItem>
      <EasedMenuSeparator />
      <EasedMenuItem>End turn</EasedMenuItem>
    </EasedMenu>
  )
}
