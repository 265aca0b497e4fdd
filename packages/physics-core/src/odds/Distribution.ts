// The chances of a number, and the two ways to make them: `collect` from single outcomes, and `mix`
// from other distributions.

import { NUMBER_LIMIT, tidy } from '../notation/limits'
import { type Budget, STEPS } from './Budget'

export interface TotalChance {
  total: number
  /** From 0 to 1. */
  chance: number
}

/** Its chances add up to less than 1 if it covers only some cases, such as the faces that explode. */
export interface Distribution {
  /** Ascending, and finite. */
  totals: Float64Array
  chances: Float64Array
  /** The true ends, which may be too rare to be among `totals`, or infinite. */
  min: number
  max: number
  /** Whether all of `totals` are whole numbers. */
  isWhole: boolean
}

/** Rarer totals are not listed. The product of two chances then never underflows, which is slow. */
export const RAREST = 1e-150

export function impossible(): Distribution {
  const none = new Float64Array(0)
  return { totals: none, chances: none, min: Infinity, max: -Infinity, isWhole: true }
}

export function certain(total: number): Distribution {
  if (!Number.isFinite(total)) return { ...impossible(), min: total, max: total }
  return {
    totals: new Float64Array([total]),
    chances: new Float64Array([1]),
    min: total,
    max: total,
    isWhole: Number.isInteger(total),
  }
}

export function isPossible({ min, max }: Distribution): boolean {
  return min <= max
}

/** The chance of all its totals together. */
export function massOf({ chances }: Distribution): number {
  let mass = 0
  for (let at = 0; at < chances.length; at++) mass += chances[at]
  return mass
}

/** The same chances, given that one of its totals comes up. */
export function normalise(distribution: Distribution): Distribution {
  const mass = massOf(distribution)
  return { ...distribution, chances: distribution.chances.map((chance) => chance / mass) }
}

/**
 * Every total, ascending. An end that is not listed comes with a chance of 0, so whatever is worked
 * out from these outcomes gets its own true ends: `min(1d6!, 500)` reaches 500.
 */
export function outcomesOf(distribution: Distribution): TotalChance[] {
  if (!isPossible(distribution)) return []
  const { totals, chances, min, max } = distribution
  const outcomes: TotalChance[] = min === totals[0] ? [] : [{ total: min, chance: 0 }]
  for (let at = 0; at < totals.length; at++) {
    outcomes.push({ total: totals[at], chance: chances[at] })
  }
  if (max > outcomes[outcomes.length - 1].total) outcomes.push({ total: max, chance: 0 })
  return outcomes
}

/** As `tidy`, but quick for whole numbers, and a number past the limit is left for the caller. */
function withoutNoise(total: number): number {
  const needsTidying = !Number.isInteger(total) && Math.abs(total) <= NUMBER_LIMIT.most
  return needsTidying ? tidy(total) : total
}

type Note = (total: number, chance: number) => void

/** The distribution of the outcomes that `list` notes, in any order. The caller pays for the notes. */
export function collect(list: (note: Note) => void, budget: Budget): Distribution {
  const noted = new Map<number, number>()
  list((total, chance) => noted.set(total, (noted.get(total) ?? 0) + chance))
  let fractions = 0
  for (const total of noted.keys()) if (!Number.isInteger(total)) fractions++
  budget.spend(STEPS.record + noted.size * STEPS.sorting + fractions * STEPS.fraction)

  const totals: number[] = []
  const chances: number[] = []
  let min = Infinity
  let max = -Infinity
  for (const noisy of Float64Array.from(noted.keys()).sort()) {
    const total = withoutNoise(noisy)
    const chance = noted.get(noisy) ?? 0
    // Infinity less infinity is NaN, which fails both comparisons.
    if (total < min) min = total
    if (total > max) max = total
    if (chance < RAREST) continue
    if (total === totals.at(-1)) chances[chances.length - 1] += chance
    else {
      totals.push(total)
      chances.push(chance)
    }
  }
  const isWhole = totals.every(Number.isInteger)
  return { totals: new Float64Array(totals), chances: new Float64Array(chances), min, max, isWhole }
}

/** Changes each total, or leaves it out if `change` gives nothing. */
export function mapTotals(
  distribution: Distribution,
  change: (total: number) => number | undefined,
  budget: Budget,
): Distribution {
  budget.spend(distribution.totals.length * STEPS.lookup)
  return collect((note) => {
    for (const { total, chance } of outcomesOf(distribution)) {
      const changed = change(total)
      if (changed !== undefined) note(changed, chance)
    }
  }, budget)
}

/** One case of a mixture: with this chance, a total from `of` plus `shift`. */
export interface Share {
  of: Distribution
  chance: number
  shift: number
}

/** An array with a place for each whole number beats a `Map` until it is about this much longer. */
const SPARSENESS = 16

/** The distribution of several cases that exclude each other. */
export function mix(shares: Share[], budget: Budget): Distribution {
  const listed: Share[] = []
  const ends = { min: Infinity, max: -Infinity }
  let lowest = Infinity
  let highest = -Infinity
  let products = 0
  let isWhole = true
  for (const share of shares) {
    const { of, chance, shift } = share
    if (of.min + shift < ends.min) ends.min = of.min + shift
    if (of.max + shift > ends.max) ends.max = of.max + shift
    if (chance < RAREST || of.totals.length === 0) continue
    listed.push(share)
    lowest = Math.min(lowest, of.totals[0] + shift)
    highest = Math.max(highest, of.totals[of.totals.length - 1] + shift)
    products += of.totals.length
    isWhole &&= of.isWhole && Number.isInteger(shift)
  }
  budget.spend(STEPS.record + shares.length * STEPS.lookup)
  const min = withoutNoise(ends.min)
  const max = withoutNoise(ends.max)
  if (listed.length === 0) return { ...impossible(), min, max }

  const span = highest - lowest + 1
  if (!isWhole || span > SPARSENESS * products) {
    budget.spend(products * STEPS.lookup)
    return { ...collect((note) => noteShares(listed, note), budget), min, max }
  }
  budget.spend(products * STEPS.product + span * STEPS.total)
  const row = new Float64Array(span)
  for (const share of listed) addToRow(row, lowest, share)
  return { ...fromRow(row, lowest), min, max }
}

function noteShares(shares: Share[], note: Note): void {
  for (const { of, chance, shift } of shares) {
    for (let at = 0; at < of.totals.length; at++) {
      note(of.totals[at] + shift, of.chances[at] * chance)
    }
  }
}

function addToRow(row: Float64Array, lowest: number, { of, chance, shift }: Share): void {
  const { totals, chances } = of
  const offset = shift - lowest
  for (let at = 0; at < totals.length; at++) {
    // `| 0` tells the engine that the index is whole.
    row[(totals[at] + offset) | 0] += chances[at] * chance
  }
}

/** The distribution in which `lowest + n` has the chance `row[n]`. It takes the row over. */
export function fromRow(row: Float64Array, lowest: number): Distribution {
  const totals = new Float64Array(row.length)
  let size = 0
  for (let at = 0; at < row.length; at++) {
    if (row[at] < RAREST) continue
    totals[size] = lowest + at
    row[size++] = row[at]
  }
  return {
    totals: totals.subarray(0, size),
    chances: row.subarray(0, size),
    min: lowest,
    max: lowest + row.length - 1,
    isWhole: true,
  }
}

/** Joins distributions that cover different cases. */
export function unite(cases: Distribution[], budget: Budget): Distribution {
  const possible = cases.filter(isPossible)
  if (possible.length === 1) return possible[0]
  const shares = possible.map((of) => ({ of, chance: 1, shift: 0 }))
  return mix(shares, budget)
}
