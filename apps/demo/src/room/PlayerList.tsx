import { Dice, EasedPanel } from 'pipkit'
import { type ReactElement, useId } from 'react'
import { DICE_SETS, LONGEST_NAME, nameOf, type Persona, type Player, THEMES } from './players'

interface PlayerListProps {
  players: readonly Player[]
  me: Player
  gameMaster: Player
}

export function PlayerList({ players, me, gameMaster }: PlayerListProps): ReactElement {
  return (
    <ul className="players row" aria-label="Players" aria-live="polite" aria-relevant="additions">
      {players.map((player) => {
        const roles = [player === me && 'you', player === gameMaster && 'game master']
        return (
          <EasedPanel key={player.id} as="li" open appear={player !== me} data-you={player === me}>
            <Dice sides={20} theme={player.theme} size={30} aria-hidden="true" />
            <bdi>{nameOf(player)}</bdi>{' '}
            <span className="muted small">{roles.filter(Boolean).join(', ')}</span>
          </EasedPanel>
        )
      })}
    </ul>
  )
}

interface PersonaFieldsProps {
  persona: Persona
  onChange(changes: Partial<Persona>): void
}

export function PersonaFields({ persona, onChange }: PersonaFieldsProps): ReactElement {
  const id = useId()
  return (
    <div className="card persona">
      <div className="field">
        <label htmlFor={id}>Your name</label>
        <input
          id={id}
          className="room-input"
          value={persona.name}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </div>
      <fieldset className="field">
        <legend>Your dice</legend>
        <div className="segments persona-sets">
          {THEMES.map((theme) => (
            <label key={theme} className="segment persona-dice">
              <Dice sides={20} theme={theme} size={32} aria-hidden="true" />
              <input
                type="radio"
                className="cover"
                name={id}
                aria-label={DICE_SETS[theme].label}
                checked={theme === persona.theme}
                onChange={() => onChange({ theme })}
              />
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  )
}
