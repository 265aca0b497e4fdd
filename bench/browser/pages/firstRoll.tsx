import { DiceTable, type DiceTableHandle } from 'pipkit/table'
import { createRef } from 'react'
import { createRoot } from 'react-dom/client'
import { countGpu } from './countGpu'
import { stage } from './stage'

declare global {
  interface Window {
    /** How many shaders were compiled or linked from the roll until its rest, and its best picture. */
    compiles: Promise<{ atRest: number; atBest: number }>
  }
}

/** A table that has compiled nothing for this long has reached its best picture. */
const QUIET_MS = 2500

const gpu = countGpu()
const table = createRef<DiceTableHandle>()
createRoot(stage()).render(<DiceTable ref={table} seed={1} renderer="webgl" />)

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds))

/** Rolls as soon as the table has drawn, so before any rich shader is ready. */
async function rollOnce(notation: string): Window['compiles'] {
  while (!document.querySelector('[data-renderer=webgl]')) await pause(10)
  const before = gpu.compiled
  if (before === 0) throw new Error('No shader was seen to compile on mounting.')
  console.timeStamp('roll')
  await table.current?.roll(notation)
  const atRest = gpu.compiled - before
  let compiled: number
  do {
    compiled = gpu.compiled
    await pause(QUIET_MS)
  } while (gpu.compiled !== compiled)
  return { atRest, atBest: compiled - before }
}

window.compiles = rollOnce(new URLSearchParams(location.search).get('notation') ?? '')
