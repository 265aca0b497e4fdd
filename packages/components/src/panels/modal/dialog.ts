import { callSafely } from '@pipkit/physics-core/internal'
import type { DialogHTMLAttributes, ReactEventHandler } from 'react'
import { focusedBeside, hasFocusWithin, hasWindow, type LayerHandle } from '../../layers'

/**
 * Makes a dialog modal, with focus inside. The returned function ends that, and keeps it on top but
 * out of the way for its exit. jsdom lacks every method of dialogs and popovers.
 */
export function showDialog(dialog: HTMLDialogElement): () => void {
  // React's `autoFocus` has run by now, and leaves no attribute for showModal() to find.
  const focused = focusedBeside(dialog)
  if (focused && dialog.contains(focused)) focused.autofocus = true

  if (dialog.showModal) {
    // showModal() refuses a dialog that is open already, or is still a popover from its exit.
    dialog.open = false
    dialog.hidePopover?.()
    dialog.showModal()
  } else {
    focusFirstControl(dialog)
  }

  // A long text opens at its beginning, not at the button below it.
  if (dialog.scrollTop !== 0 && !focusedBeside(dialog)?.autofocus) {
    dialog.focus()
    dialog.scrollTop = 0
  }

  return () => {
    dialog.close?.()
    // It is inert if it is leaving. A manual popover is drawn where it was, and blocks nothing.
    if (dialog.inert && hasWindow(dialog)) dialog.showPopover?.()
  }
}

function focusFirstControl(dialog: HTMLDialogElement): void {
  for (const candidate of [...dialog.querySelectorAll<HTMLElement>('*'), dialog]) {
    if (hasFocusWithin(dialog)) return
    candidate.focus()
  }
}

interface DialogCallbacks {
  onResult: ((value: string) => void) | undefined
  onClose: ReactEventHandler<HTMLDialogElement> | undefined
}

/** A form or a call to `close()` would shut a dialog at once. These make each a request instead. */
export function dialogHandlers(
  layer: LayerHandle,
  { onResult, onClose }: DialogCallbacks,
): DialogHTMLAttributes<HTMLDialogElement> {
  return {
    onClose(event) {
      const dialog = event.currentTarget
      // The event is late: it may be from an inner dialog, or from before a reopening.
      if (event.target !== dialog || dialog.open) return
      // Nor has a dialog closed if it is only hidden for now.
      if (layer.isHidden()) return
      callSafely(onClose, event)
      // Something other than the `open` prop closed it. It stays until its owner agrees.
      if (layer.isOpen) dialog.showModal()
      layer.dismiss()
    },
    onSubmit(event) {
      const dialog = event.currentTarget
      const button = event.nativeEvent.submitter as HTMLButtonElement | null
      const method = button?.getAttribute('formmethod') ?? event.target.getAttribute('method')
      if (method !== 'dialog') return
      event.preventDefault()
      dialog.returnValue = button?.value ?? ''
      callSafely(onResult, dialog.returnValue)
      layer.dismiss()
    },
  }
}
