import { Dice, type DiceProps } from 'pipkit'
import { type ReactElement, useState } from 'react'

export function FloatingDie(props: Pick<DiceProps, 'sides' | 'theme' | 'size'>): ReactElement {
  const [top, setTop] = useState('')
  const [paused, setPaused] = useState(false)
  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 16, font: '1rem system-ui' }}>
      <Dice
        float
        rollable
        paused={paused}
        onFaceChange={setTop}
        style={{ margin: 44 }}
        {...props}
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
