import type { Roll } from '@pipkit/physics-core'
import { built } from '../built'
import { cpuTime, heldBytes, interleave, median } from '../measure'
import { printTable } from '../printTable'
import { mixedRoll } from './setup'

const COUNTS = [50, 500]
const WARM_UP = 2
const ROUNDS = 15
const MEMORY_ROUNDS = 3
const YIELDS_BETWEEN_SAMPLES = 40

/** The most that a roll holds at any time: the solver's state and the recording so far. */
function peakBytes(roll: Roll): number {
  const before = heldBytes()
  const steps = built.simulateInSteps(roll)
  let peak = 0
  for (let yields = 0; !steps.next().done; yields++) {
    if (yields % YIELDS_BETWEEN_SAMPLES === 0) peak = Math.max(peak, heldBytes() - before)
  }
  return peak
}

export function run(): void {
  const times = interleave(COUNTS, WARM_UP + ROUNDS, (count, seed) => {
    const roll = mixedRoll(count, seed)
    const before = cpuTime()
    built.simulate(roll)
    return cpuTime() - before
  }).map((all) => median(all.slice(WARM_UP)))
  const sizes = interleave(COUNTS, MEMORY_ROUNDS, (count, seed) =>
    peakBytes(mixedRoll(count, seed)),
  ).map(median)
  printTable(
    'Growth with the number of dice',
    COUNTS.map((count, at) => ({
      Dice: count,
      'CPU ms': times[at].toFixed(1),
      'Time ×': (times[at] / times[0]).toFixed(1),
      'Peak kB': (sizes[at] / 1000).toFixed(0),
      'Memory ×': (sizes[at] / sizes[0]).toFixed(1),
    })),
  )
}
