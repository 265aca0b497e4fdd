import { type ThemeName, useDice } from 'pipkit'
import { conceal, type Roll, roll } from 'pipkit/core'
import { DiceTable, type DiceTableProps } from 'pipkit/table'
import { type ReactElement, useState } from 'react'

const PLAYERS: { name: string; notation: string; theme: ThemeName }[] = [
  { name: 'Ann', notation: '2d20kh1+5', theme: 'gem' },
  { name: 'Bo', notation: '4d6', theme: 'casino' },
  { name: 'Cy', notation: '1d8+2d4!', theme: 'marble' },
]

const themeOf = ({ meta }: Roll): ThemeName =>
  PLAYERS.find(({ name }) => name === meta?.player)?.theme ?? 'obsidian'

export function Party(props: Pick<DiceTableProps, 'renderer' | 'showValues'>): ReactElement {
  const dice = useDice('1d20', { concurrent: true })
  const [secret, setSecret] = useState<Roll>()

  function rollInSecret(): void {
    const rolled = roll('1d20+1d6', { meta: { player: 'The game master' } })
    setSecret(rolled)
    // Only this would be sent to the players.
    dice.play(conceal(rolled))
  }

  function reveal(rolled: Roll): void {
    setSecret(undefined)
    dice.reveal(rolled)
  }

  const isHidden = secret && dice.rolls.some(({ concealed }) => concealed)
  return (
    <div style={{ display: 'grid', gap: 12, width: 'min(640px, 100%)' }}>
      <DiceTable
        {...props}
        dice={dice}
        button={false}
        preview={false}
        theme={(_die, _index, thrown) => themeOf(thrown)}
        output={({ meta, text }) => `${meta?.player} rolled ${text}`}
        text={{ concealed: ({ meta }) => `${meta?.player} rolled in secret` }}
      />
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        {PLAYERS.map(({ name, notation }) => (
          <button
            key={name}
            type="button"
            onClick={() => dice.roll(notation, { meta: { player: name } })}
          >
            {name}: {notation}
          </button>
        ))}
        <button type="button" onClick={() => (isHidden ? reveal(secret) : rollInSecret())}>
          {isHidden ? 'Reveal' : 'Roll in secret'}
        </button>
        <button type="button" onClick={dice.clear}>
          Clear
        </button>
      </div>
    </div>
  )
}
