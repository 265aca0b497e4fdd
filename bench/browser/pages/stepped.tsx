import { PipkitProvider } from 'pipkit'
import { createManualClock, reroll, roll } from 'pipkit/core'
import { DiceTable, type DiceTableHandle } from 'pipkit/table'
import { createRoot } from 'react-dom/client'
import { countGpu } from './countGpu'
import { stage } from './stage'

declare global {
  interface Window {
    /** Small WebGL tables on a manual clock, so that a roll takes two frames. */
    stepped: typeof stepped
  }
}

const clock = createManualClock()
const tables = new Set<DiceTableHandle>()
const canvases = (): HTMLCanvasElement[] => [
  ...document.querySelectorAll<HTMLCanvasElement>('canvas[data-renderer=webgl]'),
]
let rolls: Promise<unknown>[] = []

/** Long enough for labels that are painted in slices. */
const SLICES_MS = 1500

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds))

async function until(isSo: () => boolean): Promise<void> {
  while (!isSo()) await pause(5)
}

/** Lets time pass, and gives each table's picture. Reading it keeps the GPU from falling behind. */
function advance(seconds: number): string[] {
  clock.advance(seconds)
  return canvases().map((canvas) => canvas.toDataURL())
}

const stepped = {
  gpu: countGpu(),
  async mount(count: number): Promise<void> {
    createRoot(stage()).render(
      <PipkitProvider clock={clock}>
        {Array.from({ length: count }, (_, seed) => seed).map((seed) => (
          <DiceTable
            key={seed}
            ref={(table) => {
              if (table) tables.add(table)
            }}
            style={{ width: 60, height: 42, float: 'left' }}
            seed={seed}
            renderer="webgl"
            button={false}
            output={false}
          />
        ))}
      </PipkitProvider>,
    )
    await until(() => canvases().length === count)
  },
  /** Rolls on every table, and resolves once a throw has been simulated. */
  async start(notation: string): Promise<void> {
    rolls = [...tables].map((table) => table.roll(notation))
    await until(() => !clock.idle)
  },
  /** Plays a turn of `length` throws that arrives as one roll, as from another player. */
  async playTurn(notation: string, length: number): Promise<void> {
    const flick = { x: -1, z: -1, at: [99, 99] as [number, number] }
    let turn = roll(notation, { seed: 0, flick })
    for (let seed = 1; seed < length; seed++) turn = reroll(turn, { seed, flick, hold: [0] })
    const json = JSON.stringify(turn)
    await pause(0)
    console.timeStamp('roll')
    rolls = [...tables].map((table) => table.play(json))
    await until(() => !clock.idle)
    for (const seconds of [0.5, 60]) {
      clock.advance(seconds)
      await pause(SLICES_MS)
    }
    await Promise.all(rolls)
  },
  clear(): void {
    for (const table of tables) table.clear()
  },
  /** Draws the throws in the air and at rest, and counts the tables whose picture changed. */
  async finish(): Promise<number> {
    const flying = advance(0.5)
    const resting = advance(20)
    await Promise.all(rolls)
    return resting.filter((picture, at) => picture !== flying[at]).length
  },
}
window.stepped = stepped
