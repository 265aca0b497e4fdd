import { DiceError } from '../DiceError'
import { type FaceLists, type FindCustomFaces, indexFaces } from './customFaces'
import { checkDoubts, refuseRemark } from './doubts'
import { parseNotation } from './parse'
import { type Term, toTerm } from './terms'
import { allDiceIn, type DiceNode, type Notation } from './tree'

/** A notation that is ready to roll: its tree, and a term for each of its dice nodes. */
export interface Formula {
  notation: Notation
  terms: Term[]
}

/** What the meaning of a text depends on. `RollOptions` and `Roll` both hold it. */
export interface ReadOptions {
  inclusive?: boolean
  faces?: FaceLists
}

/** Reads text that is about to be rolled, and refuses it if its meaning is in doubt. */
export function readTyped(source: string, { inclusive, faces }: ReadOptions): Formula {
  const notation = parseNotation(source, inclusive)
  const findCustomFaces = indexFaces(faces)
  checkDoubts(notation, findCustomFaces)
  return toFormula(notation, findCustomFaces)
}

/** Reads text that has been rolled before, which is too late for doubts. */
export function readStored(source: string, { inclusive, faces }: ReadOptions): Formula {
  const notation = parseNotation(source, inclusive)
  if (notation.remark?.kind === 'unread') refuseRemark(notation.remark)
  return toFormula(notation, indexFaces(faces))
}

function toFormula(notation: Notation, findCustomFaces: FindCustomFaces): Formula {
  return { notation, terms: allDiceIn(notation).map((dice) => toTerm(dice, findCustomFaces)) }
}

/**
 * The sides of die `index` among those that a notation throws first, before any explode or are
 * rerolled. There are none if it has fewer dice, or cannot be parsed.
 */
export function sidesOfFirstDie(source: string, index: number): DiceNode['sides'] | undefined {
  let notation: Notation
  try {
    notation = parseNotation(source)
  } catch (error) {
    if (error instanceof DiceError) return undefined
    throw error
  }
  let count = 0
  for (const { node } of allDiceIn(notation)) {
    count += node.count
    if (index < count) return node.sides
  }
  return undefined
}
