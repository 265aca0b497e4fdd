import { Dice, type ThemeName, themes } from 'pipkit'
import { DiceTable, type DiceTableProps } from 'pipkit/table'
import { type ReactElement, useState } from 'react'

const NAMES = Object.keys(themes) as ThemeName[]

export function ThemeGallery(props: DiceTableProps): ReactElement {
  const [theme, setTheme] = useState<ThemeName>('wood')
  return (
    <div style={{ display: 'grid', gap: 12, width: 'min(720px, 100%)' }}>
      <div
        style={{
          display: 'grid',
          gap: 4,
          gridTemplateColumns: 'repeat(auto-fill, minmax(80px, 1fr))',
        }}
      >
        {NAMES.map((name) => (
          <label key={name} style={{ display: 'grid', justifyItems: 'center', cursor: 'pointer' }}>
            <Dice sides={20} theme={name} size={44} aria-hidden />
            <span>
              <input
                type="radio"
                name="theme"
                checked={name === theme}
                onChange={() => setTheme(name)}
              />
              {name}
            </span>
          </label>
        ))}
      </div>
      <DiceTable
        notation="d20+d12+d8+2d6"
        tray={{ width: 8, depth: 5.6 }}
        style={{ maxWidth: 540, justifySelf: 'center', width: '100%' }}
        {...props}
        theme={theme}
      />
    </div>
  )
}
