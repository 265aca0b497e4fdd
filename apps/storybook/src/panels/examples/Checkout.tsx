import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

export function Checkout(props: EasedModalProps): ReactElement {
  return (
    <EasedModal
      aria-label="Buy a healing potion"
      trigger={<button type="button">Open</button>}
      {...props}
    >
      <h2 className="heading">Buy a healing potion?</h2>
      <p className="note">It restores 2d4 + 2 hit points. The merchant gives no refunds.</p>
      <form method="dialog" className="actions">
        <button type="submit" value="cancel">
          Not now
        </button>
        <button type="submit" value="pay" className="primary">
          Pay 50 gp
        </button>
      </form>
    </EasedModal>
  )
}
