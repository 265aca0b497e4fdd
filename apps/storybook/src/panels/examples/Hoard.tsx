import { EasedModal, type EasedModalProps } from 'pipkit'
import type { ReactElement } from 'react'
import './panels.css'

const CHESTS = Array.from({ length: 30 }, (_, index) => index + 1)

export function Hoard(props: EasedModalProps): ReactElement {
  return (
    <EasedModal aria-label="Hoard" trigger={<button type="button">Open</button>} {...props}>
      <form method="dialog" className="top-row">
        <h2 className="heading">The dragon's hoard</h2>
        <button type="submit">Done</button>
      </form>
      <p className="note">Drag it towards the edge, or flick it away.</p>
      <ul className="loot">
        {CHESTS.map((chest) => (
          <li key={chest}>
            Chest {chest} <b>{((chest * 37) % 60) + 2} gp</b>
          </li>
        ))}
      </ul>
    </EasedModal>
  )
}
