// Edits that adding and removing dice make to a tree. Each leaves the rest as it was typed. Print
// the result and read it again: that renews positions and terms, and checks the new text for doubts.

import type { Formula } from './formula'
import { endOfSum, printExpression } from './print'
import { foldText } from './Scanner'
import type { Term } from './terms'
import {
  allDiceIn,
  type BracketsNode,
  countsOpenly,
  type DiceNode,
  diceIn,
  type Expression,
  isSelection,
  type Notation,
  type OperationNode,
  type Suffix,
  withoutPlus,
} from './tree'

/** A copy of an expression with each dice node replaced. */
function replaceDice(node: Expression, replace: (dice: DiceNode) => Expression): Expression {
  const within = (child: Expression) => replaceDice(child, replace)
  switch (node.kind) {
    case 'number':
      return node
    case 'dice':
      return replace(node)
    case 'signed':
      return { ...node, operand: within(node.operand) }
    case 'operation':
      return { ...node, left: within(node.left), right: within(node.right) }
    case 'brackets':
      return { ...node, inner: within(node.inner) }
    case 'group':
      return { ...node, members: node.members.map(within) }
  }
}

function inBrackets(inner: Expression): BracketsNode {
  return { kind: 'brackets', inner, written: { open: '(', close: ')' } }
}

function isSum(node: Expression): node is OperationNode & { operator: '+' | '-' } {
  return node.kind === 'operation' && (node.operator === '+' || node.operator === '-')
}

/** The notation with as many dice in each term as `countOf` says. */
export function recount(notation: Notation, countOf: (dice: DiceNode) => number): Notation {
  const { sum, comparison } = notation
  const { kind } = withoutPlus(sum)
  const hasArithmetic = kind !== 'dice' && kind !== 'number'
  const places = allDiceIn(notation)

  function replace(node: DiceNode): Expression {
    const count = countOf(node)
    if (count === node.count) return node
    const suffixes = node.suffixes.map((suffix) => spellOutDrop(suffix, count))
    const recounted = { ...node, count, suffixes, written: { ...node.written, count: `${count}` } }
    // `2d10>=8+2` counts dice, but `1d10>=8+2` could compare the total.
    const needsBrackets = count === 1 && hasArithmetic && countsOpenly(places[node.term])
    return needsBrackets ? inBrackets(recounted) : recounted
  }

  return {
    ...notation,
    sum: replaceDice(sum, replace),
    comparison: comparison && { ...comparison, target: replaceDice(comparison.target, replace) },
  }
}

/** `5d6d4` drops four dice, but in `4d6d4` the d4 could be a die, so it becomes `4d6dl4`. */
function spellOutDrop(suffix: Suffix, diceCount: number): Suffix {
  if (suffix.kind !== 'drop' || suffix.count < diceCount) return suffix
  const shortName = /^\s*d(?![hl])/.exec(foldText(suffix.written))?.[0]
  if (!shortName) return suffix
  const name = suffix.written.slice(0, shortName.length)
  const count = suffix.written.slice(shortName.length)
  return { ...suffix, written: `${name}l${count}` }
}

/** The notation of `base` with `added`, which has dice, joined to the end of its sum. */
export function join(base: Formula, added: Formula): Notation {
  const growing = findTermToGrow(base, added)
  if (!growing) return append(base.notation, added.notation)
  const extra = added.terms[0].node.count
  return recount(base.notation, (node) => (node === growing.node ? node.count + extra : node.count))
}

/** The last term of the sum, if `added` is simply more of the same dice. */
function findTermToGrow(base: Formula, added: Formula): Term | undefined {
  const { sum } = base.notation
  const last = diceIn(sum).at(-1)
  if (!last || !isSimplyAdded(last.node, sum)) return undefined
  const term = base.terms[last.node.term]
  const [extra] = added.terms
  if (withoutPlus(added.notation.sum) !== extra.node) return undefined
  if (term.node.sides !== extra.node.sides || term.label !== extra.label) return undefined

  // Adding the value of a d10 to a count of successes would mean nothing, so it joins the pool.
  if (term.success && !extra.success && extra.rules.length === 0) return term
  if (term.rules.some(isSelection)) return undefined
  return meaningOfRules(term) === meaningOfRules(extra) ? term : undefined
}

/** Whether the dice are added to the total as they are, or are the whole of it, as in `(2d6)`. */
function isSimplyAdded(dice: DiceNode, sum: Expression): boolean {
  const whole = withoutPlus(sum)
  if (whole.kind === 'brackets') return !whole.apply && withoutPlus(whole.inner) === dice
  return isAddend(dice, sum)
}

/** Whether the dice are added, and not subtracted, outside all brackets. */
function isAddend(dice: DiceNode, sum: Expression): boolean {
  if (!isSum(sum)) return withoutPlus(sum) === dice
  return withoutPlus(sum.right) === dice ? sum.operator === '+' : isAddend(dice, sum.left)
}

/** Text that is equal for terms that treat their dice alike, however they are spelled. */
function meaningOfRules({ rules, success, failure }: Term): string {
  // A rule's `conditions` hold its `condition` too, or the default that stands for it.
  const spelling = ['written', 'at', 'condition']
  return JSON.stringify([rules, success, failure], (key, value) =>
    spelling.includes(key) ? undefined : value,
  )
}

function append(base: Notation, added: Notation): Notation {
  // Brackets keep a comparison with the dice or the total that it was written for.
  const left = allDiceIn(base).some(countsOpenly) ? inBrackets(base.sum) : base.sum
  const takesComparison = base.comparison !== undefined && endsInPool(added.sum)
  const needsBrackets = takesComparison || allDiceIn(added).some(countsOpenly)
  const right = needsBrackets ? inBrackets(added.sum) : added.sum

  const space = / [-+] /.test(printExpression(left)) ? ' ' : ''
  // `1d20` and `-1d4` make `1d20-1d4`.
  const written = startsWithMinus(right) ? space : `${space}+${space}`
  const at = endOfSum(base)
  return { ...base, sum: { kind: 'operation', operator: '+', left, right, written, at } }
}

function startsWithMinus(node: Expression): boolean {
  if (node.kind === 'operation') return startsWithMinus(node.left)
  return withoutPlus(node).kind === 'signed'
}

function endsInPool(node: Expression): boolean {
  if (node.kind === 'operation') return endsInPool(node.right)
  if (node.kind === 'signed') return endsInPool(node.operand)
  return node.kind === 'dice' || node.kind === 'group'
}

/**
 * Takes the empty terms out of the sum, so that `2d6+0d8+1` becomes `2d6+1`. An empty term stays
 * where more than a sum hangs on it.
 */
export function withoutEmptyTerms(notation: Notation): Notation {
  const { sum } = notation
  if (diceIn(sum).every(({ node }) => node.count === 0)) return notation
  // Beside a count of successes, any change of terms can change how it is read.
  if (allDiceIn(notation).some(countsOpenly)) return notation
  return { ...notation, sum: withoutEmptyAddends(sum) }
}

/** An addend goes with the operator before it. The first has none, so the second takes its place. */
function withoutEmptyAddends(sum: Expression): Expression {
  if (!isSum(sum)) return sum
  const left = withoutEmptyAddends(sum.left)
  if (isEmpty(left)) return replaceDice(left, () => asFirstAddend(sum))
  return isEmpty(sum.right) ? left : { ...sum, left }
}

function isEmpty(addend: Expression): boolean {
  const node = withoutPlus(addend)
  return node.kind === 'dice' && node.count === 0
}

/** The right side of a sum, to stand alone: it keeps a minus, and needs no plus. */
function asFirstAddend({ operator, right, written }: OperationNode): Expression {
  if (operator === '+') return withoutLeadingPlus(right)
  const minus = written.slice(foldText(written).indexOf('-'))
  return { kind: 'signed', operator: '-', operand: right, written: minus }
}

function withoutLeadingPlus(node: Expression): Expression {
  if (node.kind === 'operation') return { ...node, left: withoutLeadingPlus(node.left) }
  return withoutPlus(node)
}
