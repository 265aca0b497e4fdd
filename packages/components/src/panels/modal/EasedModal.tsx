import type { PresenceSide } from '@pipkit/hooks'
import { SharedSheet, withRefProp } from '@pipkit/hooks/internal'
import {
  type ButtonHTMLAttributes,
  type ComponentProps,
  cloneElement,
  type MouseEvent,
  type ReactElement,
  useRef,
} from 'react'
import { InsideLayer, lacksPopovers, useLayer } from '../../layers'
import { type OpenProps, useOpen } from '../useOpen'
import { type PanelOptions, usePanel } from '../usePanel'
import { withHandlers } from '../withHandlers'
import { dialogHandlers, showDialog } from './dialog'
import { drawerEffect, useDrawerDrag } from './drawer'
import { modalCss } from './modalCss'

export interface EasedModalProps
  extends OpenProps,
    PanelOptions,
    Omit<ComponentProps<'dialog'>, 'open' | 'popover' | 'closedby'> {
  /** A button that opens it, rendered in its place. Default: none. */
  trigger?: ReactElement<ButtonHTMLAttributes<HTMLElement>>
  /** Makes it a drawer on this edge, which slides in whatever the `effect`. Default: centred. */
  drawer?: PresenceSide
  /** Whether Escape, or a phone's back gesture, closes it. Default `true`. */
  closeOnEscape?: boolean
  /** Whether a press on the backdrop closes it. Default `true`. */
  closeOnOutsidePress?: boolean
  /** Whether a drawer can be dragged shut. Default `true`. */
  closeOnDrag?: boolean
  /** Called with the `value` of the button that submits a `<form method="dialog">`. Default: none. */
  onResult?: (value: string) => void
  /** Animates in when it is open at mount, unless the server has shown it already. Default `true`. */
  appear?: boolean
  /** Leaves out the look, and keeps only the position. Default `false`. */
  unstyled?: boolean
}

/** A modal `<dialog>`, centred or as a drawer. The page is live again as soon as it starts to leave. */
export const EasedModal = /* @__PURE__ */ withRefProp(function EasedModal({
  open,
  defaultOpen,
  onOpenChange,
  trigger,
  drawer,
  closeOnEscape = true,
  closeOnOutsidePress = true,
  closeOnDrag = true,
  onResult,
  onClose,
  appear = true,
  unstyled,
  ...props
}: EasedModalProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null)
  const state = useOpen({ open, defaultOpen, onOpenChange })
  // The layer comes before the panel, since the backdrop has to exist before it can be animated.
  const layer = useLayer(state.open, {
    element,
    isModal: true,
    closeOnEscape,
    closeOnOutsidePress,
    onDismiss: () => state.setOpen(false),
    show: showDialog,
  })
  const slide = drawer ? drawerEffect(drawer) : {}
  // It leaves as a popover. Without those, its exit would jump to wherever it is in the page.
  const exit = lacksPopovers() ? { exitDuration: 0 } : {}
  const panel = usePanel(layer.isOpen, { ...props, ...slide, ...exit, appear }, element)
  const dragHandlers = useDrawerDrag({
    element,
    side: closeOnDrag ? drawer : undefined,
    presence: panel.presence,
    onDismiss: layer.dismiss,
  })
  const dialogProps = withHandlers(
    panel.elementProps,
    layer.handlers,
    dragHandlers,
    dialogHandlers(layer, { onResult, onClose }),
  )

  function onTriggerClick({ currentTarget }: MouseEvent<HTMLElement>): void {
    // Safari does not focus a clicked button, and focus is to come back to this one.
    currentTarget.focus({ preventScroll: true })
    state.setOpen(true)
  }

  return (
    <>
      <SharedSheet name="modal" css={modalCss} />
      {trigger &&
        cloneElement(trigger, {
          // Inside a form, a button with no type would submit it.
          type: 'button',
          'aria-haspopup': 'dialog',
          ...withHandlers(trigger.props, { onClick: onTriggerClick }),
        })}
      {panel.isRendered && (
        <InsideLayer layer={layer}>
          <dialog
            data-pipkit="modal"
            data-side={drawer}
            data-unstyled={unstyled || undefined}
            tabIndex={-1}
            {...dialogProps}
            open={panel.presence.isPresent}
            popover="manual"
            closedby={closeOnEscape ? undefined : 'none'}
          />
        </InsideLayer>
      )}
    </>
  )
})
