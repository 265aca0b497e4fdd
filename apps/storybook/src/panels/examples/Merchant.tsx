import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

export function Merchant(props: EasedModalProps): ReactElement {
  return (
    <EasedModal aria-label="Merchant" trigger={<button type="button">Open</button>} {...props}>
      <h2 className="heading">The merchant</h2>
      <p className="note">Today she has one healing potion, for 50 gp.</p>
      <div className="actions">
        <form method="dialog">
          <button type="submit">Leave</button>
        </form>
        <EasedModal aria-label="Confirm" trigger={<button type="button">Buy it</button>}>
          <h2 className="heading">Are you sure?</h2>
          <p className="note">Escape closes this one only.</p>
          <form method="dialog" className="actions">
            <button type="submit">Yes</button>
          </form>
        </EasedModal>
      </div>
    </EasedModal>
  )
}
