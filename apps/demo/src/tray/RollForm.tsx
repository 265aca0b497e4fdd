import { Dice, type DiceThemeName } from 'pipkit'
import { DiceError } from 'pipkit/core'
import { type ReactElement, useId } from 'react'

interface NotationFormProps {
  notation: string
  /** Why this notation was refused. */
  error: Error | undefined
  /** Whether it would throw only the dice that are not held. */
  isReroll: boolean
  onChange(notation: string): void
  onRoll(): void
}

/** Characters shown on each side of a fault. */
const CONTEXT = 24

export function NotationForm(props: NotationFormProps): ReactElement {
  const { notation, error, isReroll, onChange, onRoll } = props
  const id = useId()
  const at = error instanceof DiceError ? error.position : undefined
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault()
        onRoll()
      }}
    >
      <label htmlFor={id}>Notation</label>
      <div className="notation">
        <input
          id={id}
          value={notation}
          placeholder="2d6+3"
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={error !== undefined}
          aria-describedby={`${id}error`}
          onChange={(event) => onChange(event.target.value)}
        />
        <button type="submit" className="button primary">
          {isReroll ? 'Reroll' : 'Roll'}
        </button>
      </div>
      <div id={`${id}error`} className="fault small" role="alert">
        {at !== undefined && notation !== '' && (
          <code aria-hidden="true">
            {notation.slice(Math.max(0, at - CONTEXT), at)}
            <mark>{notation[at] ?? ' '}</mark>
            {notation.slice(at + 1, at + CONTEXT)}
          </code>
        )}
        {error?.message}
      </div>
    </form>
  )
}

const SIDES = [4, 6, 8, 10, 12, 20]
const RECIPES = {
  Advantage: '2d20kh1',
  'Best three': '4d6kh3',
  Exploding: '3d6!',
  Successes: '6d10>=8',
  Percentile: 'd%',
  Fate: '4dF',
}

interface QuickRollsProps {
  theme: DiceThemeName
  onRoll(notation: string): void
}

export function QuickRolls({ theme, onRoll }: QuickRollsProps): ReactElement {
  return (
    <fieldset className="field">
      <legend className="unseen">Quick rolls</legend>
      <div className="quick">
        {SIDES.map((sides) => (
          <button
            key={sides}
            type="button"
            className="button quiet quick-die"
            onClick={() => onRoll(`1d${sides}`)}
          >
            <Dice sides={sides} theme={theme} size={38} aria-hidden="true" />d{sides}
          </button>
        ))}
        {Object.entries(RECIPES).map(([name, notation]) => (
          <button
            key={name}
            type="button"
            className="button quick-recipe"
            onClick={() => onRoll(notation)}
          >
            {name} <code className="muted">{notation}</code>
          </button>
        ))}
      </div>
    </fieldset>
  )
}
