import { type Roll, roll } from 'pipkit/core'
import type { CSSProperties, ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'

declare global {
  interface Window {
    log: {
      /** Shows the whole log at once, and waits until it is painted. */
      mount(): Promise<void>
      /** Adds a line with one die, and waits until it is painted. */
      add(): Promise<void>
      /** How many elements each match of `selector` has on average, itself included. */
      elementsIn(selector: string): number
    }
  }
}

/** Ten dice in eight lines. */
const NOTATIONS = ['1d20+5', '2d6+3', '1d8', '1d20', '1d4+1d10', '1d12+2', '1d100', '1d6']
const LINES = 1600
const MOST_ADDED = 100
const PLAYERS = ['Ann', 'Bo', 'Cyrus']

const rolls = Array.from({ length: LINES + MOST_ADDED }, (_, seed) =>
  roll(seed < LINES ? NOTATIONS[seed % NOTATIONS.length] : '1d20', { seed }),
)

/** A task that is set off in a frame runs once that frame is painted. */
const painted = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

async function show(change: () => void): Promise<void> {
  // From a callback, because Chromium does not count what the debugger evaluates as script.
  await new Promise((resolve) => setTimeout(() => resolve(flushSync(change))))
  await painted()
}

type DrawRoll = (result: Roll) => ReactNode

interface LinesProps {
  from: number
  to: number
  drawRoll: DrawRoll
}

function Lines({ from, to, drawRoll }: LinesProps): ReactNode {
  return [...rolls.slice(from, to).entries()].map(([at, result]) => (
    <div key={at}>
      {PLAYERS[(from + at) % PLAYERS.length]} rolls {drawRoll(result)} for {result.total}.
    </div>
  ))
}

const LINES_IN_GROUP = 50
const SKIPPED_OFF_SCREEN: CSSProperties = {
  contentVisibility: 'auto',
  containIntrinsicBlockSize: `auto ${1.5 * LINES_IN_GROUP}em`,
  overflowClipMargin: '1em',
}

/** As docs/inline-dice.md advises for a long log. */
function GroupedLines({ to, drawRoll }: LinesProps): ReactNode {
  const groups = Math.ceil(to / LINES_IN_GROUP)
  return Array.from({ length: groups }, (_, group) => group * LINES_IN_GROUP).map((from) => (
    <div key={from} style={SKIPPED_OFF_SCREEN}>
      <Lines from={from} to={Math.min(to, from + LINES_IN_GROUP)} drawRoll={drawRoll} />
    </div>
  ))
}

/** Offers a chat log of 2,000 dice. It is written plainly: every line renders again when one is added. */
export function offerLog(drawRoll: DrawRoll, { isGrouped = false } = {}): void {
  const root = createRoot(document.getElementById('root') as HTMLElement)
  const Log = isGrouped ? GroupedLines : Lines
  let lines = LINES
  function render(): void {
    root.render(
      <div style={{ font: '16px/1.5 sans-serif' }}>
        <Log from={0} to={lines} drawRoll={drawRoll} />
      </div>,
    )
  }
  window.log = {
    async mount() {
      await show(render)
    },
    async add() {
      await show(() => {
        lines++
        render()
        // As a chat does, so that the new line is painted.
        requestAnimationFrame(() => scrollTo(0, document.body.scrollHeight))
      })
    },
    elementsIn(selector) {
      const count = document.querySelectorAll(selector).length
      return 1 + document.querySelectorAll(`${selector} *`).length / count
    },
  }
}
