import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'

export function Merchant(props: EasedModalProps): ReactElement {
  return (
    <EasedModal aria-label="Merchant" trigger={<button type="button">Open</button>} {...props}>
      <h2>The merchant</h2>
      <p>Today she has one healing potion, for 50 gp.</p>
      <div className="actions">
        <EasedModal aria-label="Confirm" trigger={<button type="button">Buy it</button>}>
          <h2>Are you sure?</h2>
          <p>Escape closes this one only.</p>
          <form method="dialog" className="actions">
            <button type="submit">Yes</button>
          </form>
        </EasedModal>
      </div>
    </EasedModal>
  )
}
