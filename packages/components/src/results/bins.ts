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
/** About how many digits and gaps fit side by side on the narrowest phone. */
const CHARACTERS_ACROSS = 35

function weightsOf(
  expected: Readonly<Record<number, number>>,
): { total: number; weight: number }[] {
  return Object.entries(expected).map(([key, weight]) => {
    const total = Number(key)
    if (Number.isFinite(total) && Number.isFinite(weight) && weight >= 0) return { total, weight }
    throw new DiceError(
      'invalid-option',
      `expected must give each total a weight of 0 or more, not ${key}: ${weight}.`,
    )
  })
}

/** The smallest of 1, 2, 5, 10, 20, 50… that covers `span` whole numbers in few enough bins. */
function binWidth(span: number): number {
  const least = Math.ceil(span / MOST_BINS)
  const decade = 10 ** Math.floor(Math.log10(least))
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10)
}

/** Counts totals into bars that cover them all, and every total that is expected. */
export function binsOf(totals: number[], expected: Readonly<Record<number, number>> = {}): Bin[] {
  const weights = weightsOf(expected)
  const covered = [...totals, ...weights.map(({ total }) => total)].map(Math.floor)
  if (covered.length === 0) return []
  // Spread into `Math.min`, a long history would overflow the stack.
  const lowest = covered.reduce((a, b) => Math.min(a, b))
  const highest = covered.reduce((a, b) => Math.max(a, b))
  const span = highest - lowest + 1
  const width = binWidth(span)

  const bins = Array.from({ length: Math.ceil(span / width) }, (_, at): Bin => {
    const from = lowest + at * width
    return { from, to: Math.min(from + width - 1, highest), count: 0, chance: 0 }
  })
  const binOf = (total: number): Bin => bins[Math.floor((Math.floor(total) - lowest) / width)]
  for (const total of totals) binOf(total).count++
  const totalWeight = weights.reduce((sum, { weight }) => sum + weight, 0)
  if (totalWeight > 0) {
    for (const { total, weight } of weights) binOf(total).chance += weight / totalWeight
  }
  return bins
}

export const nameOf = ({ from, to }: Bin): string => (from === to ? `${from}` : `${from}–${to}`)

/** Given a label for each bin, how many bins the widest needs to itself on the narrowest phone. */
function binsPerLabel(labels: string[]): number {
  const widest = Math.max(0, ...labels.map((label) => label.length))
  return Math.ceil((labels.length * (widest + 1)) / CHARACTERS_ACROSS)
}

/** Whether every bar has room for its count. */
export const countsFit = (bins: Bin[]): boolean =>
  binsPerLabel(bins.map(({ count }) => String(count))) === 1

/** The bins that are named on the axis: evenly spaced, and with no name hanging over its ends. */
export function binsWithTicks(bins: Bin[]): Bin[] {
  const spacing = binsPerLabel(bins.map(nameOf))
  const firstTick = Math.floor((spacing - 1) / 2)
  return bins.filter((bin, at) => {
    const shareToEdge = (Math.min(at, bins.length - 1 - at) + 0.5) / bins.length
    const fits = nameOf(bin).length / 2 <= shareToEdge * CHARACTERS_ACROSS
    return at % spacing === firstTick && fits
  })
}
