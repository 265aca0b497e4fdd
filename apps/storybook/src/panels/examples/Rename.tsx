import { EasedMenu, EasedMenuItem, type EasedMenuProps, EasedModal } from 'pipkit'
import { type ReactElement, useState } from 'react'
import './panels.css'

export function Rename(props: EasedMenuProps): ReactElement {
  const [renaming, setRenaming] = useState(false)
  return (
    <>
      <EasedMenu {...props}>
        <EasedMenuItem onSelect={() => setRenaming(true)}>Rename…</EasedMenuItem>
        <EasedMenuItem>Duplicate</EasedMenuItem>
      </EasedMenu>
      <EasedModal open={renaming} onOpenChange={setRenaming} aria-label="Rename">
        <form method="dialog">
          <h2 className="heading">Rename your hero</h2>
          <label className="field">
            Name <input defaultValue="Wren" />
          </label>
          <div className="actions">
            <button type="submit" className="primary">
              Save
            </button>
          </div>
        </form>
      </EasedModal>
    </>
  )
}
