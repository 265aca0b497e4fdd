import type { PresenceSide } from '@pipkit/hooks'
import { refOf, resolveEffect, SharedSheet, withRefProp } from '@pipkit/hooks/internal'
import {
  type ButtonHTMLAttributes,
  type ComponentProps,
  cloneElement,
  createRef,
  type ReactElement,
  type Ref,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
} from 'react'
import { createPortal } from 'react-dom'
import {
  type AnchorPlacement,
  checkAnchoring,
  InsideLayer,
  sideFacingAnchor,
  useAnchor,
  useLayer,
  usePortalTarget,
} from '../../layers'
import { type OpenProps, useOpen } from '../useOpen'
import { type PanelOptions, usePanel } from '../usePanel'
import { withHandlers } from '../withHandlers'
import { MenuContext } from './items'
import { menuCss } from './menuCss'
import { useMenuNavigation } from './navigation'

export interface EasedMenuProps
  extends OpenProps,
    PanelOptions,
    Omit<ComponentProps<'div'>, 'popover'> {
  /** The words on its button, or a button of your own that passes its props and ref on. Required. */
  trigger: string | ReactElement<ButtonHTMLAttributes<HTMLElement> & { ref?: Ref<HTMLElement> }>
  /** Where it opens if there is room. Start and end follow the text. Default `'bottom-start'`. */
  placement?: AnchorPlacement
  /** Pixels between the button and the menu. Default 6. */
  gap?: number
  /** Where a slide comes from, and where a swing has its hinge. Default: facing the button. */
  side?: PresenceSide
  /** Seconds until it looks arrived, unless the motion sets its own pace. Default 0.22. */
  duration?: number
  /** Leaves out the look of the button, the menu and its items. Default `false`. */
  unstyled?: boolean
}

/** A button and its menu, following the WAI-ARIA pattern. Other props go to the menu. */
export const EasedMenu = /* @__PURE__ */ withRefProp(function EasedMenu({
  open,
  defaultOpen,
  onOpenChange,
  trigger,
  placement = 'bottom-start',
  gap = 6,
  duration = 0.22,
  unstyled: isUnstyled,
  ...props
}: EasedMenuProps): ReactElement {
  const unstyled = isUnstyled || undefined
  const button = buttonFor(trigger, unstyled)
  checkAnchoring(placement, gap)

  const anchor = useRef<HTMLElement>(null)
  const portalTarget = usePortalTarget(anchor)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a portal replaces the element, and a new ref tells every effect so
  const element = useMemo(() => createRef<HTMLDivElement>(), [portalTarget])
  useImperativeHandle(refOf(button), () => anchor.current as HTMLElement)
  const id = useId()
  const menuId = props.id ?? `${id}menu`
  const buttonId = button.props.id ?? `${id}button`

  const state = useOpen({ open, defaultOpen, onOpenChange })
  const layer = useLayer(state.open, {
    element,
    anchor,
    isModal: false,
    closeOnEscape: true,
    closeOnOutsidePress: true,
    onDismiss: () => state.setOpen(false),
  })
  const side = props.side ?? sideFacingAnchor(placement)
  const panel = usePanel(layer.isOpen, { ...props, duration, side }, element)
  useAnchor(layer, {
    element,
    anchor,
    isPresent: panel.presence.isPresent,
    placement,
    gap,
    growsFromAnchor: !resolveEffect(props.effect).hasOwnHinge,
  })
  // This comes last, since the menu cannot take focus until it is shown.
  const navigation = useMenuNavigation({ element, layer, setOpen: state.setOpen })

  const buttonProps = {
    // Inside a form, a button with no type would submit it.
    type: 'button',
    ...withHandlers(button.props, layer.handlers, navigation.buttonHandlers),
    'data-state': layer.isOpen ? 'open' : 'closed',
    ref: anchor,
    id: buttonId,
    'aria-haspopup': 'menu',
    'aria-expanded': layer.isOpen,
    'aria-controls': layer.isOpen ? menuId : undefined,
  } as const

  const menu = panel.isRendered && (
    <InsideLayer layer={layer}>
      <MenuContext.Provider value={{ unstyled, close: layer.dismiss }}>
        <div
          role="menu"
          id={menuId}
          tabIndex={-1}
          aria-labelledby={props['aria-label'] ? undefined : buttonId}
          data-pipkit="menu"
          data-unstyled={unstyled}
          {...withHandlers(panel.elementProps, layer.handlers, navigation.menuHandlers)}
        />
      </MenuContext.Provider>
    </InsideLayer>
  )

  return (
    <>
      <SharedSheet name="menu" css={menuCss} />
      {cloneElement(button, buttonProps)}
      {portalTarget ? createPortal(menu, portalTarget) : menu}
    </>
  )
})

/** The user's own button, or one of ours with their words on it. */
function buttonFor(
  trigger: EasedMenuProps['trigger'],
  unstyled: true | undefined,
): Exclude<EasedMenuProps['trigger'], string> {
  if (!trigger) throw new TypeError('EasedMenu needs a trigger: words for its button, or a button')
  if (typeof trigger !== 'string') return trigger
  return (
    <button type="button" data-pipkit="menu-button" data-unstyled={unstyled}>
      {trigger}
    </button>
  )
}
