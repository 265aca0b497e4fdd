import type { HeapProfiler } from 'node:inspector'
import { Session } from 'node:inspector/promises'
import { built } from '../built'
import { printTable } from '../printTable'
import { mixedRoll, setupFor } from './setup'

const COUNT = 100
const WARM_UP = 20
const ROLLS = 20

type Frame = HeapProfiler.SamplingHeapProfileNode

/** Bytes allocated in calls of the function `name`, and in all that they call. */
function bytesIn({ callFrame, selfSize, children }: Frame, name: string, inside = false): number {
  const counts = inside || callFrame.functionName === name
  return children.reduce((sum, child) => sum + bytesIn(child, name, counts), counts ? selfSize : 0)
}

export async function run(): Promise<void> {
  const rolls = Array.from({ length: WARM_UP + ROLLS }, (_, seed) => mixedRoll(COUNT, seed))
  for (const roll of rolls.splice(0, WARM_UP)) built.simulate(roll)

  const session = new Session()
  session.connect()
  const sampling = {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  }
  await session.post('HeapProfiler.startSampling', sampling)
  const seconds = rolls.reduce((sum, roll) => sum + built.simulate(roll).duration, 0)
  const { profile } = await session.post('HeapProfiler.stopSampling')
  session.disconnect()

  const steps = seconds / setupFor(COUNT).step
  printTable(
    `Heap allocation in rolls of ${COUNT} dice, once warm`,
    [
      ["The solver's step", 'step'],
      ['All of simulate, with its launch, impact list and labels', 'simulate'],
    ].map(([where, name]) => ({
      Where: where,
      'Bytes a step': (bytesIn(profile.head, name) / steps).toFixed(1),
    })),
  )
}
