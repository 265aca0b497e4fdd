import { DiceTable, type DiceTableHandle } from 'pipkit/table'
import { createRef } from 'react'
import { createRoot } from 'react-dom/client'
import { countGpu } from './countGpu'
import { stage } from './stage'

declare global {
  interface Window {
    /** Rolls on a new table, and counts the shaders that are compiled or linked until each point. */
    rollOnce(notation: string): Promise<{ atRest: number; atBest: number }>
  }
}

/** A table that has compiled nothing for this long has reached its best picture. */
const QUIET_MS = 2500

const gpu = countGpu()
const table = createRef<DiceTableHandle>()
createRoot(stage()).render(<DiceTable ref={table} seed={1} renderer="webgl" />)

window.rollOnce = async (notation) => {
  await new Promise((resolve) => setTimeout(resolve))
  const before = gpu.compiled
  if (before === 0) throw new Error('No shader was seen to compile on mounting.')
  console.timeStamp('roll')
  await table.current?.roll(notation)
  const atRest = gpu.compiled - before
  let compiled: number
  do {
    compiled = gpu.compiled
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS))
  } while (gpu.compiled !== compiled)
  return { atRest, atBest: compiled - before }
}
