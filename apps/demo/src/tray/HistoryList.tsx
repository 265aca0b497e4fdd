import { Dice, EasedPanel, ResultChips, type ThemeName } from 'pipkit'
import type { Die, Roll } from 'pipkit/core'
import { memo, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { Icon } from '../ui/Icon'
import { formulaOf, notesOn } from './formula'
import type { Entry } from './history'

const MOST_ROWS = 30
/** A row draws this many dice, and lists the values of a larger roll on request. */
const MOST_DRAWN = 8

interface HistoryListProps {
  /** Oldest first. */
  entries: readonly Entry[]
  theme: ThemeName
  onReplay(entry: Entry): void
  /** Left out when there is nothing to clear. */
  onClear?(): void
  /** Given while the last clearing can be undone. */
  onUndo?(): void
}

export function HistoryList(props: HistoryListProps): ReactElement {
  const { entries, theme, onReplay, onClear, onUndo } = props
  const clearButton = useRef<HTMLButtonElement>(null)
  // Rows from an earlier visit are simply there. Only new ones slide in.
  const [saved] = useState(entries)
  const rows = entries.slice(-MOST_ROWS).reverse()

  function undo(): void {
    onUndo?.()
    clearButton.current?.focus()
  }

  return (
    <section className="card history" aria-label="History">
      <div className="row spread">
        <h2>History</h2>
        <button
          ref={clearButton}
          type="button"
          className="button quiet"
          aria-disabled={!onClear}
          onClick={onClear}
        >
          Clear
        </button>
      </div>
      {rows.length === 0 ? (
        <p className="empty row muted small">
          {onUndo ? 'The history is cleared.' : 'Your rolls will be listed here, ready to replay.'}
          {onUndo && (
            <button type="button" className="button link" onClick={undo}>
              Undo
            </button>
          )}
        </p>
      ) : (
        <ol className="history-list">
          {rows.map((entry) => (
            <EasedPanel
              key={entry.number}
              as="li"
              open
              appear={!saved.includes(entry)}
              effect="collapse"
            >
              <Row entry={entry} theme={theme} onReplay={() => onReplay(entry)} />
            </EasedPanel>
          ))}
        </ol>
      )}
    </section>
  )
}

interface RowProps {
  entry: Entry
  theme: ThemeName
  onReplay(): void
}

function Row({ entry: { roll, number }, theme, onReplay }: RowProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  const notes = notesOn(formulaOf(roll))
  if (roll.throw.previous) notes.push('reroll')
  const drawn = [...roll.dice.slice(0, MOST_DRAWN).keys()]
  return (
    <div className="history-row">
      <div>
        <span className="history-notation muted">
          <code>{roll.notation}</code>
          {notes.map((note) => ` · ${note}`).join('')}
        </span>
        <div className="history-dice small">
          {drawn.map((index) => (
            <Dice key={index} roll={roll} index={index} theme={theme} size={28} />
          ))}
          {roll.success !== undefined && (
            <span className="verdict" data-success={roll.success}>
              <Icon name={roll.success ? 'check' : 'close'} />
              {roll.success ? 'Success' : 'Failure'}
            </span>
          )}
        </div>
      </div>
      <strong className="history-total">{!roll.parts && Number(roll.total.toFixed(2))}</strong>
      <button
        type="button"
        className="button quiet square"
        aria-label={`Replay roll ${number}`}
        onClick={onReplay}
      >
        <Icon name="replay" />
      </button>
      {roll.parts && (
        <ResultChips className="history-parts small" aria-label="Parts" results={[roll]} />
      )}
      {roll.dice.length > MOST_DRAWN && (
        <details
          className="history-all small"
          onToggle={(event) => setOpen(event.currentTarget.open)}
        >
          <summary>All {roll.dice.length} dice</summary>
          {isOpen && <Values roll={roll} label={`Values of roll ${number}`} />}
        </details>
      )}
    </div>
  )
}

interface ValuesProps {
  roll: Roll
  label: string
  /** Keeps their places, so that the page does not jump when the dice land. */
  isBlank?: boolean
}

/** The value of every die, in the order thrown. There may be thousands, so it is memoised. */
export const Values = memo(function Values({ roll, label, isBlank }: ValuesProps): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too
    <section className="values" aria-label={label} tabIndex={0}>
      <ol>
        {[...roll.dice.entries()].map(([index, die]) => (
          <li key={index}>{!isBlank && valueOfDie(die)}</li>
        ))}
      </ol>
    </section>
  )
})

function valueOfDie({ value, kept, coin }: Die): ReactNode {
  const shown = coin ? ['tails', 'heads'][value] : value
  if (kept) return shown
  return (
    <s>
      {shown}
      <span className="unseen"> not counted</span>
    </s>
  )
}
