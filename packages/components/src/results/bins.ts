import { DiceError } from '@pipkit/physics-core'

/** One bar: a whole number, or a run of them. */
export interface Bin {
  from: number
  to: number
  count: number
  /** The share of all results that is expected here, from 0 to 1. */
  chance: number
}

/** Any more, and bars would be slivers on a phone. */
const MOST_BINS = 40

/** Counts totals into bars that cover them all, and every total that is expected. */
export function binsOf(totals: number[], expected: Readonly<Record<number, number>> = {}): Bin[] {
  const weights = Object.entries(expected).map(([total, weight]) => {
    if (Number.isFinite(Number(total)) && Number.isFinite(weight) && weight >= 0)
      return { total: Number(total), weight }
    const message = `expected must give each total a weight of 0 or more, not ${total}: ${weight}.`
    throw new DiceError('invalid-option', message)
  })
  const all = [...totals, ...weights.map(({ total }) => total)].map(Math.floor)
  if (all.length === 0) return []
  const lowest = all.reduce((a, b) => Math.min(a, b))
  const span = all.reduce((a, b) => Math.max(a, b)) - lowest + 1
  const least = Math.ceil(span / MOST_BINS)
  const decade = 10 ** Math.floor(Math.log10(least))
  const width = decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10)

  const bins = Array.from({ length: Math.ceil(span / width) }, (_, at): Bin => {
    const from = lowest + at * width
    return { from, to: Math.min(from + width, lowest + span) - 1, count: 0, chance: 0 }
  })
  const binOf = (total: number): Bin => bins[Math.floor((Math.floor(total) - lowest) / width)]
  const sum = weights.reduce((before, { weight }) => before + weight, 0)
  for (const total of totals) binOf(total).count++
  for (const { total, weight } of weights) binOf(total).chance += weight && weight / sum
  return bins
}
