import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'

const CHESTS = Array.from({ length: 30 }, (_, index) => index + 1)

export function Hoard(props: EasedModalProps): ReactElement {
  return (
    <EasedModal aria-label="Hoard" trigger={<button type="button">Open</button>} {...props}>
      <form method="dialog" className="row" style={{ justifyContent: 'space-between' }}>
        <h2>The dragon's hoard</h2>
        <button type="submit">Done</button>
      </form>
      <p>Drag it towards the edge, or flick it away.</p>
      <ul>
        {CHESTS.map((chest) => (
          <li key={chest}>
            Chest {chest} <b>{((chest * 37) % 60) + 2} gp</b>
          </li>
        ))}
      </ul>
    </EasedModal>
  )
}
