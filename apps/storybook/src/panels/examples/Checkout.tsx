import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'

export function Checkout(props: EasedModalProps): ReactElement {
  return (
    <EasedModal
      aria-label="Buy a healing potion"
      trigger={<button type="button">Open</button>}
      {...props}
    >
      <h2>Buy a healing potion?</h2>
      <p>It restores 2d4 + 2 hit points. The merchant gives no refunds.</p>
      <form method="dialog" className="actions">
        <button type="submit" value="cancel">
          Not now
        </button>
        <button type="submit" value="pay" className="main">
          Pay 50 gp
        </button>
      </form>
    </EasedModal>
  )
}
