import { DiceError, type Odds, type TotalChance } from '@pipkit/physics-core'

/** One bar: a whole number, or a run of them. */
export interface Bin {
  from: number
  to: number
  count: number
  /** The share of all results that is expected here, from 0 to 1. */
  chance: number
  /** The part of `chance` that is of totals from `atLeast` up. */
  reaching: number
  /** Set on an outer bin that also holds the chance of the rare totals past it. */
  holdsTail?: 'low' | 'high'
}

/** Any more, and bars would be slivers on a phone. */
const MOST_BINS = 40
/** About how many digits and gaps fit side by side on the narrowest phone. */
const CHARACTERS_ACROSS = 35
const CHARACTERS_BESIDE_SCALE = 33
/** A tail gets no bars if its chance is below this in all, and each bar would be too low to see. */
const TAIL = { chance: 0.001, height: 0.01 }

/** The chances of the totals, and the ones among them that the bars must cover. */
interface Forecast {
  outcomes: readonly TotalChance[]
  shown: readonly TotalChance[]
}

export function forecastOfWeights(expected: Readonly<Record<number, number>> = {}): Forecast {
  const weights = Object.entries(expected).map(([key, weight]) => {
    const total = Number(key)
    if (Number.isFinite(total) && Number.isFinite(weight) && weight >= 0) return { total, weight }
    throw new DiceError(
      'invalid-option',
      `expected must give each total a weight of 0 or more, not ${key}: ${weight}.`,
    )
  })
  const sum = weights.reduce((all, { weight }) => all + weight, 0)
  const outcomes = weights.map(({ total, weight }) => ({
    total,
    chance: sum > 0 ? weight / sum : 0,
  }))
  return { outcomes, shown: outcomes }
}

/** Unless every total can have its own bar, the tails are left off: 100d6 is drawn from 295 to 404. */
export function forecastOfOdds({ outcomes }: Pick<Odds, 'outcomes'>): Forecast {
  if (!Array.isArray(outcomes) || outcomes.length === 0) {
    throw new DiceError('invalid-option', "odds must be what odds() returns, as in odds('2d6').")
  }
  const span = outcomes[outcomes.length - 1].total - outcomes[0].total
  if (span < MOST_BINS) return { outcomes, shown: outcomes }

  const likeliest = outcomes.reduce((most, { chance }) => Math.max(most, chance), 0)
  function lengthOfTail(inwards: readonly TotalChance[]): number {
    let tail = 0
    return inwards.findIndex(({ chance }) => {
      tail += chance
      return tail > TAIL.chance || chance > likeliest * TAIL.height
    })
  }
  const end = outcomes.length - lengthOfTail([...outcomes].reverse())
  return { outcomes, shown: outcomes.slice(lengthOfTail(outcomes), end) }
}

/** The smallest of …0.5, 1, 2, 5, 10, 20… that is no less than `least`. */
export function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least))
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10)
}

/** Counts totals into bars that cover them all, and every total of the forecast that is shown. */
export function binsOf(totals: number[], { outcomes, shown }: Forecast, atLeast?: number): Bin[] {
  const covered = [...totals, ...shown.map(({ total }) => total)].map(Math.floor)
  if (covered.length === 0) return []
  // Spread into `Math.min`, a long history would overflow the stack.
  let lowest = covered.reduce((a, b) => Math.min(a, b))
  let highest = covered.reduce((a, b) => Math.max(a, b))
  const width = roundStep(Math.ceil((highest - lowest + 1) / MOST_BINS))
  // Where a tail is left off, the bars may as well start and end at round numbers.
  const first = Math.floor(outcomes[0]?.total)
  const last = Math.floor(outcomes.at(-1)?.total ?? highest)
  if (first < lowest) lowest = Math.max(first, Math.floor(lowest / width) * width)
  const length = Math.ceil((highest - lowest + 1) / width)
  if (last > highest) highest = Math.min(last, lowest + length * width - 1)

  const bins = Array.from({ length }, (_, at): Bin => {
    const from = lowest + at * width
    return { from, to: Math.min(from + width - 1, highest), count: 0, chance: 0, reaching: 0 }
  })
  if (first < lowest) bins[0].holdsTail = 'low'
  if (last > highest) bins[length - 1].holdsTail = 'high'
  function binOf(total: number): Bin {
    const at = Math.floor((Math.floor(total) - lowest) / width)
    return bins[Math.max(0, Math.min(length - 1, at))]
  }
  for (const total of totals) binOf(total).count++
  for (const { total, chance } of outcomes) {
    binOf(total).chance += chance
    if (atLeast !== undefined && total >= atLeast) binOf(total).reaching += chance
  }
  return bins
}

const nameOf = ({ from, to }: Bin): string => (from === to ? `${from}` : `${from}–${to}`)

/** Unlike the name on the axis, this owns up to a tail. */
export function fullNameOf(bin: Bin): string {
  if (bin.holdsTail === 'low') return `≤ ${bin.to}`
  return bin.holdsTail === 'high' ? `≥ ${bin.from}` : nameOf(bin)
}

/** Given a label for each bin, how many bins the widest needs to itself on the narrowest phone. */
function binsPerLabel(labels: string[]): number {
  const widest = Math.max(0, ...labels.map((label) => label.length))
  return Math.ceil((labels.length * (widest + 1)) / CHARACTERS_ACROSS)
}

/** Whether every bar has room for its count. */
export const countsFit = (bins: Bin[]): boolean =>
  binsPerLabel(bins.map(({ count }) => String(count))) === 1

/** A name on the axis. */
interface Tick {
  name: string
  bin: Bin
  /** How far across its bin it is, from 0 to 1. */
  across: number
}

/** Leaves out the names that would hang over an end of the axis. */
function withinAxis(ticks: Tick[], bins: Bin[]): Tick[] {
  return ticks.filter(({ name, bin, across }) => {
    const share = (bins.indexOf(bin) + across) / bins.length
    return name.length / 2 <= Math.min(share, 1 - share) * CHARACTERS_ACROSS
  })
}

/** The names of evenly spaced bins. */
export function ticksOfBins(bins: Bin[]): Tick[] {
  const spacing = binsPerLabel(bins.map(nameOf))
  const firstTick = Math.floor((spacing - 1) / 2)
  const named = bins.filter((_, at) => at % spacing === firstTick)
  const ticks = named.map((bin) => ({ name: nameOf(bin), bin, across: 0.5 }))
  return withinAxis(ticks, bins)
}

/** Round totals, each where it lies in its bin. */
export function ticksOfTotals(bins: Bin[]): Tick[] {
  const lowest = bins[0].from
  const highest = bins[bins.length - 1].to
  const widest = Math.max(`${lowest}`.length, `${highest}`.length)
  const room = CHARACTERS_BESIDE_SCALE / (widest + 1)
  const step = roundStep(Math.ceil((highest - lowest + 1) / room))
  const ticks = bins.flatMap((bin) => {
    const total = Math.ceil(bin.from / step) * step
    const across = (total - bin.from + 0.5) / (bin.to - bin.from + 1)
    return total <= bin.to ? [{ name: `${total}`, bin, across }] : []
  })
  return withinAxis(ticks, bins)
}
