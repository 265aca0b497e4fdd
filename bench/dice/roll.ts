import { built } from '../built'
import { cpuTime, interleave, median } from '../measure'
import { printTable } from '../printTable'
import type { CreatePeerWorld } from './Peer'
import { PEERS } from './peers'
import { rollToRest } from './rollToRest'
import { mixedRoll, setupFor, startsFor } from './setup'

/** The rolls of 10 come first, and their warm-up lets V8 optimise each engine, wasm too. */
const WORK = [
  { count: 10, warmUp: 120, rounds: 150 },
  { count: 100, warmUp: 3, rounds: 21 },
]

async function compare({ count, warmUp, rounds }: (typeof WORK)[number]): Promise<void> {
  const setup = setupFor(count)
  const rolls = Array.from({ length: warmUp + rounds }, (_, seed) => mixedRoll(count, seed))
  const starts = rolls.map(startsFor)
  const engines = [{ name: 'Pipkit', roll: (at: number) => built.simulate(rolls[at]).duration }]
  for (const [name, file] of Object.entries(PEERS)) {
    const { createPeerWorld }: { createPeerWorld: CreatePeerWorld } = await import(
      `./peers/${file}.ts`
    )
    const peer = createPeerWorld(setup)
    engines.push({ name, roll: (at) => rollToRest(peer, setup, starts[at]) })
  }

  const results = interleave(engines, rolls.length, ({ roll }, round) => {
    const before = cpuTime()
    const seconds = roll(round)
    return { cost: cpuTime() - before, seconds }
  }).map((all) => all.slice(warmUp))
  const costs = results.map((all) => median(all.map(({ cost }) => cost)))
  printTable(
    `One whole roll of ${count} mixed dice (medians of ${rounds})`,
    engines.map(({ name }, at) => ({
      Engine: name,
      'CPU ms': costs[at].toFixed(2),
      '× Pipkit': (costs[at] / costs[0]).toFixed(1),
      'Seconds simulated': median(results[at].map(({ seconds }) => seconds)).toFixed(1),
    })),
  )
}

export async function run(): Promise<void> {
  for (const work of WORK) await compare(work)
}
