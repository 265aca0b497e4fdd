import * as Dialog from '@radix-ui/react-dialog'
import { type PresenceOptions, usePresence } from 'pipkit'
import { type ReactElement, useState } from 'react'
import './panels.css'

interface Props extends PresenceOptions {
  open?: boolean
  onOpenChange?: (open: boolean) => void
}

/** Radix owns the dialog, and `usePresence` decides when it goes. */
export function RadixDialog(props: Props): ReactElement {
  const [ownOpen, setOwnOpen] = useState(false)
  const { open = ownOpen, onOpenChange = setOwnOpen, ...options } = props
  const [container, setContainer] = useState<HTMLElement | null>(null)
  const overlay = usePresence(open, { effect: 'fade' })
  const content = usePresence(open, options)
  return (
    <Dialog.Root open={open} onOpenChange={onOpenChange}>
      <Dialog.Trigger>Open</Dialog.Trigger>
      <div ref={setContainer} />
      <Dialog.Portal forceMount container={container}>
        {overlay.isPresent && <Dialog.Overlay className="veil" {...overlay.props} />}
        {content.isPresent && (
          <Dialog.Content className="card centred" {...content.props}>
            <Dialog.Title className="heading">A Radix dialog</Dialog.Title>
            <Dialog.Description className="note">
              It stays mounted until its exit is over.
            </Dialog.Description>
            <div className="actions">
              <Dialog.Close>Close</Dialog.Close>
            </div>
          </Dialog.Content>
        )}
      </Dialog.Portal>
    </Dialog.Root>
  )
}
