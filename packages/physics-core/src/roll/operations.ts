import { fail, hasCode } from '../DiceError'
import { join, recount, withoutEmptyTerms } from '../notation/edit'
import { type Formula, type ReadOptions, readTyped } from '../notation/formula'
import { endOfSum, printNotation } from '../notation/print'
import { diceIn, type Notation } from '../notation/tree'
import { followRoll } from './followRoll'
import { checkOptions, type RerollOptions, type RollOptions } from './options'
import { type OpenRoll, openRoll } from './parseRoll'
import type { Roll } from './Roll'

/**
 * Throws again every die that is not held, and works the notation out anew.
 * Holding a die that came from an explosion or a reroll also holds the dice that led to it.
 */
export function reroll(previous: Roll, options: RerollOptions = {}): Roll {
  checkOptions(options, ['hold', 'seed', 'values', 'flick'])
  const before = openRoll(previous)
  const { hold = [] } = options
  checkIndices(hold, before.roll)

  const held = new Set(hold)
  // A loop over a set also visits what is added to it, so this climbs to each first die.
  for (const index of held) {
    const cause = before.causes[index]
    if (cause) held.add(cause.die)
  }
  const firstDice = firstDiceOf(before).map((index) => (held.has(index) ? index : undefined))
  return followRoll(before, { formula: before.formula, firstDice, held }, options)
}

/**
 * Throws more dice among those that lie on the table, and adds them to the total:
 * `3d6+1` and `1d6` make `4d6+1`. `values` forces only the dice that are thrown.
 */
export function addDice(
  previous: Roll,
  notation: string,
  options: Omit<RollOptions, 'inclusive'> = {},
): Roll {
  checkOptions(options, ['seed', 'values', 'faces', 'flick'])
  const before = openRoll(previous)
  const faces = { ...before.roll.faces, ...options.faces }
  const readOptions = { inclusive: before.roll.inclusive, faces }
  const added = readTyped(notation, readOptions)
  checkAddable(added)
  checkSameFaces(before.formula, readTyped(before.roll.notation, readOptions))

  const formula = readEdited(join(before.formula, added), readOptions)
  // The new dice come after those of the sum, and before any that the total is compared with.
  const lying = firstDiceOf(before)
  const inSum = countDiceInSum(before.formula)
  const thrown = new Array<undefined>(countDiceInSum(added)).fill(undefined)
  const firstDice = [...lying.slice(0, inSum), ...thrown, ...lying.slice(inSum)]
  return followRoll(before, { formula, firstDice }, options)
}

function checkAddable({ notation, terms }: Formula): void {
  if (notation.comparison || notation.remark) {
    const fault = 'Added dice cannot bring a comment or a comparison of the total.'
    fail('operation', `${fault} Write only dice and arithmetic, such as 1d6+2.`, endOfSum(notation))
  }
  if (terms.length === 0) {
    const start = notation.written.before.length
    fail('operation', 'There are no dice to add. Write some, such as 1d6+2.', start)
  }
}

function checkSameFaces(onTable: Formula, withNewFaces: Formula): void {
  const checked = new Set<string | undefined>()
  for (const [index, { label, customFaces }] of withNewFaces.terms.entries()) {
    if (checked.has(label)) continue
    checked.add(label)
    if (JSON.stringify(customFaces) !== JSON.stringify(onTable.terms[index].customFaces)) {
      fail('faces', `The dice labelled [${label}] on the table have other faces. Use a new label.`)
    }
  }
}

function countDiceInSum({ notation }: Formula): number {
  return diceIn(notation.sum).reduce((count, { node }) => count + node.count, 0)
}

/**
 * Takes dice off the table, with the explosions and rerolls that they caused, and throws nothing:
 * `3d6+1` less one die is `2d6+1`. Modifiers stay, and apply to the dice that are left.
 */
export function removeDice(previous: Roll, indices: readonly number[]): Roll {
  const before = openRoll(previous)
  const { dice } = before.roll
  checkIndices(indices, before.roll)
  const removed = findFirstDiceToRemove(before, indices)
  const firstDice = firstDiceOf(before).filter((index) => !removed.has(index))

  const counts = before.formula.terms.map(() => 0)
  for (const index of firstDice) counts[dice[index].term]++
  const fewer = recount(before.formula.notation, (node) => counts[node.term])
  const formula = readEdited(fewer, before.roll)
  try {
    // With no values to take, any die that would have to be thrown is a fault.
    return followRoll(before, { formula, firstDice }, { seed: 'remove', values: [] })
  } catch (error) {
    if (!hasCode(error, 'values')) throw error
    const fault = `Without those dice, ${printNotation(fewer)} would have to throw another.`
    return fail('operation', `${fault} Reroll instead.`)
  }
}

/** The first dice that have to go for all of `indices` to go. */
function findFirstDiceToRemove({ causes }: OpenRoll, indices: readonly number[]): Set<number> {
  // A cause always comes before its effect, so one pass finds where each die began.
  const origins: { firstDie: number; byExplosion: boolean }[] = []
  for (const [index, cause] of causes.entries()) {
    const origin = cause ? origins[cause.die] : { firstDie: index, byExplosion: false }
    origins.push(cause?.kind === 'explode' ? { ...origin, byExplosion: true } : origin)
  }

  // A die that replaced a rerolled one stands for it. One from an explosion is owed to the roll.
  const removed = new Set<number>()
  for (const index of indices) {
    if (!origins[index].byExplosion) removed.add(origins[index].firstDie)
  }
  for (const index of indices) {
    const { firstDie } = origins[index]
    if (!removed.has(firstDie)) {
      const advice = `Remove die ${firstDie}, which began it.`
      fail('operation', `Die ${index} came from an explosion. ${advice}`)
    }
  }
  return removed
}

/** Reads an edited tree as its text will be read when the roll is opened, less its empty terms. */
function readEdited(edited: Notation, options: ReadOptions): Formula {
  const { notation } = readTyped(printNotation(edited), options)
  return readTyped(printNotation(withoutEmptyTerms(notation)), options)
}

/** The indices of the dice that no other die brought in. */
function firstDiceOf({ causes }: OpenRoll): number[] {
  return [...causes.keys()].filter((index) => !causes[index])
}

function checkIndices(indices: readonly number[], { dice }: Roll): void {
  if (!Array.isArray(indices)) {
    fail('options', 'Name the dice with a list of indices, such as [0, 2].')
  }
  for (const index of indices) {
    if (typeof index !== 'number') {
      fail('options', `The index of a die must be a number, not ${typeof index}.`)
    }
    if (!dice[index]) {
      fail('options', `There is no die ${index}: the roll has ${dice.length}, counted from 0.`)
    }
  }
}
