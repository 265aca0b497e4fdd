import { type UseDiceOptions, useDice } from 'pipkit'
import type { ReactElement } from 'react'

export function HeadlessDice({
  notation,
  ...options
}: UseDiceOptions & { notation?: string }): ReactElement {
  const dice = useDice(notation, options)
  return (
    <div style={{ display: 'grid', gap: 12, justifyItems: 'start' }}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <button type="button" onClick={() => dice.roll()}>
          Roll
        </button>
        <button type="button" onClick={() => dice.reroll()}>
          Roll the rest
        </button>
        <button type="button" onClick={() => dice.add('d6')}>
          Add a d6
        </button>
        <button type="button" onClick={dice.reset}>
          Reset
        </button>
      </div>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
        {[...(dice.result?.dice.entries() ?? [])].map(([index, { value }]) => (
          <label key={index}>
            <input
              type="checkbox"
              checked={dice.held.includes(index)}
              onChange={() => dice.toggle(index)}
            />{' '}
            Hold {value}
          </label>
        ))}
      </div>
      <output>{dice.error?.message ?? dice.result?.text}</output>
      <span>History: {dice.history.map(({ total }) => total).join(', ') || 'none'}</span>
    </div>
  )
}
