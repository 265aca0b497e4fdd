// The odds of a notation, found by rolling it with forced values and watching what its dice do.

import { DiceError, type Die, type Roll, roll } from 'pipkit/core'

/** More totals than this are not worth working out for a small chart. */
const MOST_TOTALS = 1000

/** The dice of a notation: so many of one kind, with faces that count up from `lowest`. */
interface Pool {
  notation: string
  count: number
  faceCount: number
  lowest: number
}

/** The exact chance of each total, for like dice summed, or the best or worst, plus a number. */
export function oddsOf(notation: string): Record<number, number> | undefined {
  try {
    const sample = roll(notation, { seed: 0 })
    const pool = poolOf(sample)
    if (!pool) return undefined
    return sample.dice.every((die) => die.kept) ? oddsOfSum(pool) : oddsOfOneKept(pool)
  } catch (error) {
    // Dice that explode or are rerolled run out of forced values, and so end up here.
    if (error instanceof DiceError) return undefined
    throw error
  }
}

function poolOf({ notation, dice }: Roll): Pool | undefined {
  // A label may have stood for custom faces in the roll that this notation came from.
  const isPlain = (die: Die) => die.term === dice[0].term && die.wave === 0 && !die.label
  if (dice.length === 0 || !dice.every(isPlain)) return undefined
  const { sides } = dice[0]
  // A d66 is two d6 read as digits, so its faces have gaps.
  if (sides === 66) return undefined
  const faces = sides === 'F' ? { faceCount: 3, lowest: -1 } : { faceCount: sides, lowest: 1 }
  if (dice.length * faces.faceCount > MOST_TOTALS) return undefined
  return { notation, count: dice.length, ...faces }
}

/** The dice that count when `values` are thrown, unless one counts for more or less than it shows. */
function tryValues(
  { notation }: Pool,
  values: number[],
): { kept: Die[]; total: number } | undefined {
  const { dice, total } = roll(notation, { values })
  if (dice.some((die) => die.worth !== undefined || die.success || die.failure)) return undefined
  return { kept: dice.filter((die) => die.kept), total }
}

/** Tries every sum from the least, by raising one die at a time through all its faces. */
function oddsOfSum(pool: Pool): Record<number, number> | undefined {
  const { count, faceCount, lowest } = pool
  const values = new Array<number>(count).fill(lowest)
  const totals: number[] = []
  let chances = [1]
  for (let die = 0; die < count; die++) {
    for (let face = die === 0 ? 0 : 1; face < faceCount; face++) {
      values[die] = lowest + face
      const tried = tryValues(pool, values)
      if (tried?.kept.length !== count) return undefined
      totals.push(tried.total)
    }
    chances = addDie(chances, faceCount)
  }
  return byTotal(totals, chances)
}

/** Adds one die with faces from 0 to a list of chances by sum. */
function addDie(chances: number[], faceCount: number): number[] {
  const next = new Array<number>(chances.length + faceCount - 1).fill(0)
  for (const [sum, chance] of chances.entries()) {
    for (let face = 0; face < faceCount; face++) next[sum + face] += chance / faceCount
  }
  return next
}

/** Tries every face on all the dice at once, then sees whether the best or the worst is kept. */
function oddsOfOneKept(pool: Pool): Record<number, number> | undefined {
  const { count, faceCount, lowest } = pool
  const totals: number[] = []
  for (let face = 0; face < faceCount; face++) {
    const tried = tryValues(pool, new Array<number>(count).fill(lowest + face))
    if (tried?.kept.length !== 1) return undefined
    totals.push(tried.total)
  }

  function keepsOddOneOut(odd: number, others: number): boolean {
    const values = [...new Array<number>(count - 1).fill(others), odd]
    return tryValues(pool, values)?.kept[0]?.value === odd
  }

  const highest = lowest + faceCount - 1
  const allBelow = (face: number) => (face / faceCount) ** count
  const chancesOfBest = totals.map((_, face) => allBelow(face + 1) - allBelow(face))
  if (keepsOddOneOut(highest, lowest)) return byTotal(totals, chancesOfBest)
  if (keepsOddOneOut(lowest, highest)) return byTotal(totals, chancesOfBest.reverse())
  return undefined
}

/** Totals that do not go up in whole steps of one show that more than a number was added. */
function byTotal(totals: number[], chances: number[]): Record<number, number> | undefined {
  const [least] = totals
  if (!Number.isInteger(least) || totals.some((total, at) => total !== least + at)) return undefined
  return Object.fromEntries(totals.map((total, at) => [total, chances[at]]))
}
