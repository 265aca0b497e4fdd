import { Dice, type ThemeName } from 'pipkit'
import { type ReactElement, useId } from 'react'

const SIDES = [4, 6, 8, 10, 12, 20]
const LONGEST_NOTATION = 100

interface RollFieldsProps {
  notation: string
  /** Why the last roll was refused. */
  error: Error | undefined
  theme: ThemeName
  onChange(notation: string): void
  onRoll(notation: string): void
}

/** A field for any notation, and a button for each of the usual dice. */
export function RollFields(props: RollFieldsProps): ReactElement {
  const { notation, error, theme, onChange, onRoll } = props
  const id = useId()
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault()
        onRoll(notation)
      }}
    >
      <label htmlFor={id}>Notation</label>
      <div className="room-notation">
        <input
          id={id}
          className="room-input"
          value={notation}
          maxLength={LONGEST_NOTATION}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={error !== undefined}
          aria-describedby={`${id}error`}
          onChange={(event) => onChange(event.target.value)}
        />
        <button type="submit" className="button primary">
          Roll
        </button>
      </div>
      <p id={`${id}error`} className="room-fault small" role="alert">
        {error?.message}
      </p>
      <fieldset className="field room-dice" aria-label="Roll one die">
        {SIDES.map((sides) => (
          <button
            key={sides}
            type="button"
            className="button quiet"
            onClick={() => onRoll(`1d${sides}`)}
          >
            <Dice sides={sides} theme={theme} size={38} aria-hidden="true" />d{sides}
          </button>
        ))}
      </fieldset>
    </form>
  )
}
