import { DiceError } from '../DiceError'
import type { Die } from '../roll/Roll'
import { parseNotation } from './parseNotation'

/**
 * The sides of die `index` among those that a notation throws first, before any explode or are
 * rerolled. There are none if it has fewer dice, or cannot be read.
 */
export function sidesOfFirstDie(source: string, index: number): Die['sides'] | undefined {
  try {
    let count = 0
    for (const term of parseNotation(source).terms) {
      count += term.count
      if (index < count) return term.sides
    }
  } catch (error) {
    if (!(error instanceof DiceError)) throw error
  }
  return undefined
}
