// A pool is what can be kept, dropped and counted: the dice of a term, or the members of a group.

import type { Die } from '../roll/Roll'
import { checkLimit, DICE_LIMIT, tidy } from './limits'
import type { RethrowRule, Term } from './terms'
import { type Clamp, type Condition, meets, type Selection } from './tree'

/** What is kept, dropped or counted as one: a die, compounded dice or a member of a group. */
export interface Entry {
  worth: number
  dice: Die[]
}

/** Why a die is thrown after the first ones of its term. */
export interface Cause {
  /** The index in the roll of the die that set the rule off. */
  die: number
  /** The index of the rule in its term. */
  rule: number
  kind: RethrowRule['kind']
}

/** Gives the number of the face, counted from 1, that the next die shows. */
export type ChooseFace = (term: Term, cause?: Cause) => number

export interface Throwing {
  /** The dice of the whole roll so far. */
  dice: Die[]
  chooseFace: ChooseFace
}

interface DiceEntry extends Entry {
  /** The index in the roll of its latest die. */
  latest: number
}

/** Throws a term's dice onto the end of `dice`, applies its rules, and returns what counts. */
export function throwTerm(term: Term, { dice, chooseFace }: Throwing): Entry[] {
  const { node, faces } = term
  let wave = 0

  function throwDie(cause?: Cause): DiceEntry {
    checkLimit(dice.length + 1, DICE_LIMIT, node.at)
    const face = chooseFace(term, cause)
    const value = faces.values?.[face - 1] ?? face
    const die: Die = { sides: node.sides, value, kept: true, term: node.term, wave }
    if (term.label) die.label = term.label
    if (term.customFaces) die.face = face
    dice.push(die)
    return { worth: value, dice: [die], latest: dice.length - 1 }
  }

  function rethrow(before: DiceEntry[], rule: RethrowRule): DiceEntry[] {
    const entries = [...before]
    const ruleIndex = term.rules.indexOf(rule)
    const repeats = rule.kind === 'explode' || !rule.once
    const setsOff = (value: number) => rule.conditions.some((condition) => meets(value, condition))
    const isSpent = (entry: DiceEntry) => rule.kind === 'explode' && dice[entry.latest].exploded

    let due = entries.filter((entry) => setsOff(entry.worth) && !isSpent(entry))
    while (due.length > 0) {
      wave++
      const dueNext: DiceEntry[] = []
      for (const entry of due) {
        const added = throwDie({ die: entry.latest, rule: ruleIndex, kind: rule.kind })
        const shown = added.worth
        if (rule.kind === 'reroll') discard(entry, 'rerolled')
        else dice[entry.latest].exploded = true
        if (rule.kind === 'explode' && rule.penetrates) setWorth(added, shown - 1)

        const compounds = rule.kind === 'explode' && rule.compounds
        if (compounds) compound(entry, added)
        else entries.push(added)
        if (repeats && setsOff(shown)) dueNext.push(compounds ? entry : added)
      }
      due = dueNext
    }
    return entries.filter((entry) => entry.dice[0].kept)
  }

  let entries = Array.from({ length: node.count }, () => throwDie())
  for (const rule of term.rules) {
    switch (rule.kind) {
      case 'explode':
      case 'reroll':
        entries = rethrow(entries, rule)
        break
      case 'keep':
      case 'drop':
        entries = select(entries, rule)
        break
      case 'min':
      case 'max':
        clamp(entries, rule)
        break
    }
  }
  return entries
}

function compound(entry: DiceEntry, added: DiceEntry): void {
  entry.worth = tidy(entry.worth + added.worth)
  entry.dice.push(...added.dice)
  entry.latest = added.latest
}

/** Changes what an entry counts for. Its first die carries the difference. */
function setWorth(entry: Entry, worth: number): void {
  const [die] = entry.dice
  die.worth = tidy((die.worth ?? die.value) + worth - entry.worth)
  entry.worth = worth
}

function clamp(entries: Entry[], { kind, bound }: Clamp): void {
  for (const entry of entries) {
    const isPastBound = kind === 'min' ? entry.worth < bound : entry.worth > bound
    if (isPastBound) setWorth(entry, bound)
  }
}

/** A die that is already out keeps the reason that it has. */
function discard({ dice }: Entry, reason: 'dropped' | 'rerolled'): void {
  for (const die of dice) {
    if (!die.kept) continue
    die.kept = false
    die[reason] = true
  }
}

/** The entries that stay, in their order. Among equals the earlier ones stay. */
export function select<T extends Entry>(entries: T[], { kind, end, count }: Selection): T[] {
  const highestStay = kind === 'keep' ? end === 'highest' : end === 'lowest'
  const ranked = [...entries].sort((a, b) => (highestStay ? b.worth - a.worth : a.worth - b.worth))
  const staying = kind === 'keep' ? count : Math.max(0, entries.length - count)
  const dropped = new Set(ranked.slice(staying))
  for (const entry of dropped) discard(entry, 'dropped')
  return entries.filter((entry) => !dropped.has(entry))
}

interface Tallies {
  success?: Condition
  failure?: Condition
}

/** The sum of the entries, or their successes less their failures. */
export function score(entries: Entry[], { success, failure }: Tallies): number {
  if (!success) return entries.reduce((sum, entry) => sum + entry.worth, 0)
  let count = 0
  for (const entry of entries) {
    if (meets(entry.worth, success)) {
      count++
      mark(entry, 'success')
    } else if (failure && meets(entry.worth, failure)) {
      count--
      mark(entry, 'failure')
    }
  }
  return count
}

/** Marks the first die that is kept, unless dice in a group have the marks of their own count. */
function mark({ dice }: Entry, tally: keyof Tallies): void {
  if (dice.some((die) => die.success || die.failure)) return
  const firstKept = dice.find((die) => die.kept)
  if (firstKept) firstKept[tally] = true
}
