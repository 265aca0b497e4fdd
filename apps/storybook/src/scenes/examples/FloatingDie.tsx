import { Dice, type DiceProps } from 'pipkit'
import { type ReactElement, useState } from 'react'

type Props = Pick<DiceProps, 'sides' | 'theme' | 'size'>

export function FloatingDie({ sides = 20, theme = 'marble', size = 180 }: Props): ReactElement {
  const [top, setTop] = useState('')
  const [paused, setPaused] = useState(false)
  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 16 }}>
      <Dice
        sides={sides}
        theme={theme}
        size={size}
        float
        rollable
        paused={paused}
        onFaceChange={setTop}
        style={{ margin: 44 }}
      />
      {/* The die plays by itself, so this stays silent. */}
      <output aria-live="off">
        On top: <b style={{ display: 'inline-block', width: '2ch', fontSize: '1.6em' }}>{top}</b>
      </output>
      <label>
        <input type="checkbox" checked={paused} onChange={() => setPaused(!paused)} /> Pause
      </label>
    </div>
  )
}
