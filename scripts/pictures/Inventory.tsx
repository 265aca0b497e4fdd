import {
  Dice,
  EasedMenu,
  EasedMenuItem,
  EasedMenuSeparator,
  EasedPanel,
  EasedPresence,
  EasedToaster,
  toast,
  useConfirm,
} from 'pipkit'
import { type ReactElement, useState } from 'react'

const WEAPONS = [
  { name: 'Longsword', sides: 8, theme: 'steel' },
  { name: 'Greataxe', sides: 12, theme: 'casino' },
  { name: 'Longbow', sides: 10, theme: 'wood' },
  { name: 'Wand', sides: 20, theme: 'gem' },
] as const

/** A small app with a menu, a question, a list and a toast, all in their default look. */
export function Inventory(): ReactElement {
  const [dropped, setDropped] = useState<string>()
  const { confirm, modal } = useConfirm({ motion: 'easeOutBack' })

  async function drop(name: string): Promise<void> {
    const options = { description: 'It stays in this room.', confirmLabel: 'Drop it', danger: true }
    if (!(await confirm(`Drop the ${name.toLowerCase()}?`, options))) return
    setDropped(name)
    toast(`${name} dropped`, { action: { label: 'Undo', onClick: () => setDropped(undefined) } })
  }

  return (
    <main className="inventory">
      <EasedPresence>
        {WEAPONS.filter(({ name }) => name !== dropped).map(({ name, sides, theme }) => (
          <EasedPanel key={name} className="weapon" layout motion="easeOutBack">
            <Dice sides={sides} value={sides} theme={theme} size={40} />
            <b>{name}</b>
            <EasedMenu
              trigger={
                <button type="button" aria-label={name}>
                  •••
                </button>
              }
              placement="bottom-end"
              motion="easeOutBack"
            >
              <EasedMenuItem>Attack</EasedMenuItem>
              <EasedMenuItem>Give away</EasedMenuItem>
              <EasedMenuSeparator />
              <EasedMenuItem onSelect={() => drop(name)}>Drop</EasedMenuItem>
            </EasedMenu>
          </EasedPanel>
        ))}
      </EasedPresence>
      {modal}
      <EasedToaster placement="bottom" />
    </main>
  )
}
