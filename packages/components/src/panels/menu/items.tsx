import { withRefProp } from '@pipkit/hooks/internal'
import { callSafely } from '@pipkit/physics-core/internal'
import {
  type ComponentProps,
  type Context,
  createContext,
  type ElementType,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
  useContext,
} from 'react'
import { withHandlers } from '../withHandlers'

/** What items need from the menu around them. */
interface Menu {
  /** For `data-unstyled`, which must be absent when it is off. */
  unstyled: true | undefined
  close(): void
}

export const MenuContext: Context<Menu | undefined> = createContext<Menu | undefined>(undefined)

export interface EasedMenuItemProps extends Omit<HTMLAttributes<HTMLElement>, 'onSelect'> {
  /** Called when it is chosen by pointer or keyboard. Default: none. */
  onSelect?: () => void
  /** It can still be reached and read out, but not chosen. Default `false`. */
  disabled?: boolean
  /** Whether choosing it closes the menu. Default `true`. */
  closeOnSelect?: boolean
  /** What type-ahead matches. Default: its text. */
  textValue?: string
  /** Makes it a link. Default: none. */
  href?: string
  /** Where that link opens. Default: in the same tab. */
  target?: string
  /** Receives the element. Default: none. */
  ref?: Ref<HTMLElement>
}

/** One choice in an `EasedMenu`. */
export const EasedMenuItem = /* @__PURE__ */ withRefProp(function EasedMenuItem({
  onSelect,
  disabled,
  closeOnSelect = true,
  textValue,
  ...props
}: EasedMenuItemProps): ReactElement {
  const menu = useContext(MenuContext)
  if (!menu) throw new Error('EasedMenuItem must be inside an EasedMenu')
  const Tag: ElementType = props.href ? 'a' : 'div'
  const handled = withHandlers(props, {
    onClick() {
      // Closed first, so that whatever `onSelect` opens finds focus on the menu's button.
      if (closeOnSelect) menu.close()
      callSafely(onSelect)
    },
    onPointerMove({ pointerType, currentTarget }) {
      if (pointerType !== 'touch') currentTarget.focus({ preventScroll: true })
    },
  })
  const disabledProps = disabled
    ? { 'aria-disabled': true, href: undefined, onClick: undefined }
    : {}
  return (
    <Tag
      role="menuitem"
      tabIndex={-1}
      data-pipkit="menu-item"
      data-unstyled={menu.unstyled}
      data-text={textValue}
      {...handled}
      {...disabledProps}
    />
  )
})

/** A line between groups of items in an `EasedMenu`. */
export const EasedMenuSeparator = /* @__PURE__ */ withRefProp(function EasedMenuSeparator(
  props: ComponentProps<'hr'>,
): ReactElement {
  const unstyled = useContext(MenuContext)?.unstyled
  return <hr data-pipkit="menu-separator" data-unstyled={unstyled} {...props} />
})
