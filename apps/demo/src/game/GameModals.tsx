import { Dice, EasedModal, useClock } from 'pipkit'
import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import type { Game } from './Game'
import { tally } from './rules'

/** In seconds. It outlasts the gap between the two presses of a double click or tap. */
const DOUBLE_PRESS = 0.6

/** Whether it has been open for long enough that a press is meant for it. */
function useIsReady(open: boolean): boolean {
  const clock = useClock()
  const [isReady, setReady] = useState(false)
  useEffect(() => {
    if (!open) return
    const openedAt = clock.now()
    const stop = clock.subscribe((now) => {
      if (now - openedAt < DOUBLE_PRESS) return
      setReady(true)
      stop()
    })
    return () => {
      stop()
      setReady(false)
    }
  }, [clock, open])
  return isReady
}

interface RestartProps {
  open: boolean
  onClose(): void
  onRestart(): void
}

interface RestartModalProps extends RestartProps {
  label: string
  keepLabel: string
  restartLabel: string
  className?: string
  children: ReactNode
}

/**
 * The only way to wipe the card. The second half of a double press, whether it meets a button or
 * the backdrop, does not answer it, and focus starts on the answer that loses nothing.
 */
function RestartModal(props: RestartModalProps): ReactElement {
  const { open, onClose, onRestart, label, keepLabel, restartLabel, className, children } = props
  const isWaiting = !useIsReady(open) && open
  return (
    <EasedModal
      open={open}
      onOpenChange={onClose}
      onResult={(choice) => {
        if (choice === 'restart') onRestart()
      }}
      onSubmit={(event) => {
        if (isWaiting) event.preventDefault()
      }}
      closeOnOutsidePress={!isWaiting}
      motion="easeOutBack"
      className={className}
      aria-label={label}
    >
      <form method="dialog" className="stack">
        {children}
        <div className="row answers">
          <button type="submit" className="button" aria-disabled={isWaiting}>
            {keepLabel}
          </button>
          <button
            type="submit"
            value="restart"
            className="button primary"
            aria-disabled={isWaiting}
          >
            {restartLabel}
          </button>
        </div>
      </form>
    </EasedModal>
  )
}

export function GiveUpModal(props: RestartProps): ReactElement {
  return (
    <RestartModal
      {...props}
      label="Give up this game?"
      keepLabel="Keep this one"
      restartLabel="Start again"
    >
      <h2>Give up this game?</h2>
      <p className="muted">The scorecard is wiped. Your best score is kept.</p>
    </RestartModal>
  )
}

export function GameOverModal({ game, ...props }: RestartProps & { game: Game }): ReactElement {
  // The finished game stays on show while the modal leaves, though a new one has begun.
  const [finished, setFinished] = useState(game)
  if (props.open && game !== finished) setFinished(game)
  const { total, numbers, bonus, hands } = tally(finished.card)
  const breakdown = { Numbers: numbers, Bonus: bonus, Hands: hands }

  return (
    <RestartModal
      {...props}
      label="Game over"
      keepLabel="See the card"
      restartLabel="Play again"
      className="game-over"
    >
      <div aria-hidden="true">
        {[4, 5, 6].map((value) => (
          <Dice key={value} value={value} theme="casino" size={52} rollOnMount />
        ))}
      </div>
      <h2>Game over</h2>
      <p>
        <strong className="final-score">{total}</strong>{' '}
        <span className="muted">
          {total > finished.best
            ? 'points, your best yet'
            : `points; your best is ${finished.best}`}
        </span>
      </p>
      <dl className="breakdown">
        {Object.entries(breakdown).map(([name, points]) => (
          <div key={name}>
            <dt className="muted small">{name}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
    </RestartModal>
  )
}
