import type { Roll, SimulateOptions } from '@pipkit/physics-core'
import { built } from '../built'
import { median } from '../measure'
import { printTable } from '../printTable'
import { mixedRoll } from './setup'

const CASES: { name: string; count: number; options?: SimulateOptions }[] = [
  { name: '100 dice', count: 100 },
  { name: '500 dice', count: 500 },
  { name: '500 dice, largest tray', count: 500, options: { tray: { width: 1000, depth: 1000 } } },
  { name: '500 dice, smallest tray', count: 500, options: { tray: { width: 46.3, depth: 37 } } },
]
const REPEATS = 3

function timeSlices(roll: Roll, options?: SimulateOptions): number[] {
  const steps = built.simulateInSteps(roll, options)
  const times: number[] = []
  for (let done = false; !done; ) {
    const before = performance.now()
    done = steps.next().done === true
    times.push(performance.now() - before)
  }
  return times
}

export function run(): void {
  const rows = CASES.map(({ name, count, options }) => {
    const roll = mixedRoll(count, 1)
    // A roll repeats exactly, so the least of several runs is a slice's cost with no interruption.
    const runs = Array.from({ length: REPEATS }, () => timeSlices(roll, options))
    const times = runs[0].map((_, slice) => Math.min(...runs.map((one) => one[slice])))
    const { nudges } = built.simulate(roll, options)
    return {
      Roll: name,
      Yields: times.length,
      'Median ms': median(times).toFixed(2),
      'Longest ms': Math.max(...times).toFixed(2),
      'Dice carried': nudges.filter(({ kind }) => kind === 'carry').length,
    }
  })
  printTable('Work between two yields of simulateInSteps, once warm', rows)
}
