import { type PresenceOptions, usePresence } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

interface Props extends PresenceOptions {
  open: boolean
  onOpenChange: (open: boolean) => void
}

export function Toast({ open, onOpenChange, ...options }: Props): ReactElement {
  const toast = usePresence(open, options)
  return (
    <>
      <button type="button" onClick={() => onOpenChange(!open)}>
        Toggle
      </button>
      {toast.isPresent && (
        <p role="status" className="card" {...toast.props}>
          Your game is saved.
        </p>
      )}
    </>
  )
}
