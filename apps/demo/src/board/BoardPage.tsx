import { Dice, useDice, useSpring } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import { type ReactElement, useRef, useState } from 'react'
import { SaveNotice, useSave } from '../site/saves'
import { Slider } from '../ui/fields'
import { Page } from '../ui/Page'
import './board.css'
import { distanceBetween, island } from './island'
import { Scenery } from './Scenery'
import { Stick } from './Stick'
import { type Board, RANGES, savedBoard } from './savedBoard'
import { useToken } from './useToken'

/** How near the token must come to pick up a coin, in px. */
const GRASP = 34

export function BoardPage(): ReactElement {
  const save = useSave(savedBoard)
  const { taken, lag, bounce } = save.value
  const [start] = useState(save.value.position)
  /** The roll that brought the token to where it is, until it is steered away. */
  const [rolled, setRolled] = useState<number>()
  const board = useRef<HTMLElement>(null)
  const camera = useSpring(start, {
    duration: lag,
    bounce,
    style: ({ x, y }) => ({ transform: `translate(${-x}px, ${-y}px)` }),
  })
  const token = useToken({
    start,
    keysWithin: board,
    onMove,
    onWalk: () => setRolled(undefined),
    onStop: (position) => change({ position }),
  })
  const dice = useDice('1d6', {
    historyLimit: 0,
    onResult({ total }) {
      setRolled(total)
      token.hop(total)
    },
  })
  const isBusy = dice.status === 'rolling' || token.state === 'hopping'
  const hasAll = taken.length === island.coins.length

  function change(changes: Partial<Board>): void {
    save.update((before) => ({ ...before, ...changes }))
  }

  function onMove(position: Vector2): void {
    camera.set(position)
    const coin = island.coins.findIndex((place) => distanceBetween(place, position) < GRASP)
    if (coin < 0) return
    save.update((before) =>
      before.taken.includes(coin) ? before : { ...before, taken: [...before.taken, coin] },
    )
  }

  function status(): string {
    if (isBusy || token.state === 'walking') return 'On the way…'
    if (rolled === undefined) return `You are ${island.describe(token.stoppedAt)}.`
    return `You rolled ${rolled}, and hopped to stone ${island.nearestStone(token.stoppedAt) + 1}.`
  }

  return (
    <Page
      title="Island board"
      lead="Roll to hop along the stones. Steer to reach the coins off the path."
    >
      <SaveNotice save={save} />
      <section
        ref={board}
        className="board"
        aria-label="Board"
        aria-describedby="board-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys steer while it has focus
        tabIndex={0}
      >
        <div ref={camera.ref} className="world">
          <Scenery taken={taken} />
          <div ref={token.groundRef} className="token">
            <svg ref={token.bodyRef} role="img" aria-label="Your token" viewBox="0 0 40 58">
              <path d="M14 22h12q1 14 11 26c0 11-34 11-34 0q10-12 11-26z" fill="#c92f24" />
              <path d="M22 22h4q1 14 11 26c0 4-5 7-12 8q3-16-3-34z" fill="#0003" />
              <circle cx={20} cy={13} r={12} fill="#e2463a" />
              <circle cx={16} cy={9} r={3.5} fill="#fff8" />
            </svg>
          </div>
        </div>
        <div className="board-coins row">
          <p className="purse" aria-live="polite">
            {hasAll ? 'Every coin found' : `${taken.length} of ${island.coins.length} coins`}
          </p>
          {hasAll && (
            <button
              type="button"
              className="button"
              onClick={() => {
                change({ taken: [] })
                board.current?.focus()
              }}
            >
              Put them back
            </button>
          )}
        </div>
        <Stick onSteer={token.steer} />
        <div className="card board-die">
          <Dice dice={dice} theme="casino" size={56} />
          <button
            type="button"
            className="button primary"
            aria-disabled={isBusy}
            onClick={isBusy ? undefined : () => dice.roll()}
          >
            Roll
          </button>
        </div>
      </section>
      <div className="board-notes">
        <div>
          <output aria-live="polite">{status()}</output>
          <p id="board-help" className="muted small">
            Steer with the stick, or focus the board and use the arrow keys or WASD.
          </p>
        </div>
        <Slider
          label="Camera lag"
          unit="s"
          {...RANGES.lag}
          value={lag}
          onChange={(value) => change({ lag: value })}
        />
        <Slider
          label="Camera bounce"
          {...RANGES.bounce}
          value={bounce}
          onChange={(value) => change({ bounce: value })}
        />
      </div>
    </Page>
  )
}
