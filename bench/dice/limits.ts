import type { Roll } from '@pipkit/physics-core'
import { built } from '../built'
import { cpuTime } from '../measure'
import { printTable } from '../printTable'

const { parseRoll, removeDice, reroll, roll, simulate } = built
const REPEATS = 3
const CORNER = { x: 1.4, z: 1.4, at: [1000, 1000] as [number, number] }

const range = (count: number): number[] => [...Array(count).keys()]
const sumOf = (term: string, count: number): string => Array(count).fill(term).join('+')

function withRerolls(first: Roll, count: number): Roll {
  let last = first
  for (const seed of range(count)) last = reroll(last, { hold: [0], seed, flick: CORNER })
  return last
}

/** The costliest input that we know of for each function, by name. */
function listCases(): Record<string, () => unknown> {
  const unusedFaces = JSON.stringify({
    ...roll(`(${sumOf('d6', 332)})[a]`),
    faces: Object.fromEntries(range(50_000).map((at) => [`k${at}`, 0])),
  })
  const sorted = `10000d9999${'dl1dh1'.repeat(8)}`
  const largest = JSON.stringify(withRerolls(roll(sorted), 1))
  const manyTerms = roll(sumOf('40d6', 200))
  const brackets = '['.repeat(4_000_000) + ']'.repeat(4_000_000)
  const heaps = withRerolls(roll('500d12', { seed: 1, flick: CORNER }), 4)
  const explodingHeaps = withRerolls(roll('250d12!>6', { seed: 1, flick: CORNER }), 1)
  return {
    'roll: 10,000 dice, sorted 16 times': () => roll(sorted),
    'parseRoll: two such rolls': () => parseRoll(largest),
    'parseRoll: 332 terms, 50,000 unused faces': () => parseRoll(unusedFaces),
    'JSON.parse: 8,000,000 brackets': () => JSON.parse(brackets),
    'removeDice: 199 of 200 terms': () => removeDice(manyTerms, range(199 * 40)),
    'simulate: 500d999999999': () => simulate(roll('500d999999999', { seed: 1 })),
    'simulate: 60d12!>1': () => simulate(roll('60d12!>1', { seed: 1 })),
    'simulate: five throws of 500d12 into a corner': () => simulate(heaps),
    'simulate: two of 250d12!>6 into a corner': () => simulate(explodingHeaps),
  }
}

function costOf(action: () => unknown): number {
  const before = cpuTime()
  action()
  return cpuTime() - before
}

export function run(): void {
  const rows = Object.entries(listCases()).map(([name, action]) => ({
    Input: name,
    'CPU ms': Math.min(...range(REPEATS).map(() => costOf(action))).toFixed(0),
  }))
  printTable(`The most that one message can cost (least of ${REPEATS})`, rows)
}
