import { Dice, type ThemeName, themes, useDice } from 'pipkit'
import { DiceTable } from 'pipkit/table'
import { type ReactElement, useId, useState } from 'react'
import { CodeBlock } from '../ui/CodeBlock'

const TRAY = { width: 6.6, depth: 4.6 }

/** A swatch for each theme, and a table that throws whichever is picked. */
export function Materials(): ReactElement {
  const [theme, setTheme] = useState<ThemeName>('gem')
  const dice = useDice('d20+d12+d8+d6', { historyLimit: 0 })
  const group = useId()

  function pick(name: ThemeName): void {
    setTheme(name)
    // Arrow keys pass over many swatches, and each must not queue a throw of its own.
    if (dice.status !== 'rolling') dice.roll()
  }

  return (
    <section className="home-section split materials">
      <div className="stack">
        <h2>Pick a material</h2>
        <p className="muted">
          Clear dice show the table and cast coloured light, and metal mirrors its neighbours. All
          of it is worked out as it is drawn, in any colour you give it.
        </p>
        <fieldset className="swatches">
          <legend className="unseen">Material</legend>
          {(Object.keys(themes) as ThemeName[]).map((name) => (
            <label key={name} className="swatch">
              <input
                type="radio"
                className="cover"
                name={group}
                checked={name === theme}
                onChange={() => pick(name)}
              />
              <Dice sides={20} theme={name} size={44} aria-hidden="true" />
              {name}
            </label>
          ))}
        </fieldset>
        <CodeBlock name="Theme" code={`<DiceTable theme="${theme}" surface="wood" />`} />
      </div>
      <DiceTable dice={dice} theme={theme} surface="wood" tray={TRAY} output={false} />
    </section>
  )
}
