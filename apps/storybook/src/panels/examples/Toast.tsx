import { type PresenceOptions, usePresence } from 'pipkit'
import { type ReactElement, useState } from 'react'

export function Toast(options: PresenceOptions): ReactElement {
  const [open, setOpen] = useState(false)
  const toast = usePresence(open, options)
  return (
    <>
      <button type="button" onClick={() => setOpen(!open)}>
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
