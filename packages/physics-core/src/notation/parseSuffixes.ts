import { fail } from '../DiceError'
import { checkLimit, LABEL_LIMIT, MODIFIER_LIMIT } from './limits'
import type { Scanner } from './Scanner'
import {
  areOneRule,
  type Condition,
  isModifier,
  type Label,
  labelIn,
  type Modifier,
  type Selection,
  type Suffix,
  type Tally,
  tallyIn,
} from './tree'

/** `[+5]` and `[1d4]` are meant to count, so they are no labels. */
const LABEL = /\[(?![-+]\d|\d+d\d)[^[\]]*\]/y
const SUCCESS_START = /[<>=≤≥≠]/y
const FAILURE_MARK = /f(?=\s*[\d<>=≤≥≠])/y
const SELECTION = /[kd][hl]|k(?!\s*[<>=])|d(?=\s*\d)/y
/** The modifiers that a group cannot have. */
const DICE_MODIFIER = /!!?p?|r[ro]?|min|max/y
/** After a space, these only start like a modifier: `2d6 rolled`, `1d20 != 1`. */
const WORD = /([kd][hl]|r[ro]|min|max|(?![kd][hl]|r[ro])[kr]\s*)\p{L}|!=/uy

const SELECTIONS: Record<string, Pick<Selection, 'kind' | 'end'>> = {
  k: { kind: 'keep', end: 'highest' },
  kh: { kind: 'keep', end: 'highest' },
  kl: { kind: 'keep', end: 'lowest' },
  d: { kind: 'drop', end: 'lowest' },
  dl: { kind: 'drop', end: 'lowest' },
  dh: { kind: 'drop', end: 'highest' },
}

/** What the suffixes follow. */
type Owner = { kind: 'dice'; count: number } | { kind: 'group' }

/** Takes all that follows dice or a group: a label, modifiers, and what counts as a success. */
export function parseSuffixes(scanner: Scanner, owner: Owner): Suffix[] {
  const suffixes: Suffix[] = []
  let ruleCount = 0

  function takeLabel(): void {
    const label = labelIn(suffixes) ? undefined : parseLabel(scanner)
    if (label) suffixes.push(label)
  }

  // After a group, an empty label leaves room for another: `{1d8,1d6}[][fire]`.
  if (owner.kind === 'group') takeLabel()
  for (;;) {
    takeLabel()
    const suffix = parseTally(scanner, suffixes) ?? parseModifier(scanner, owner)
    if (!suffix) return suffixes
    if (isModifier(suffix) && !areOneRule(suffixes.findLast(isModifier), suffix)) {
      ruleCount++
      checkLimit(ruleCount, MODIFIER_LIMIT, suffix.at)
    }
    suffixes.push(suffix)
  }
}

/** Takes `[fire]`, if it is next. */
export function parseLabel(scanner: Scanner): Label | undefined {
  const start = scanner.end
  const at = scanner.take(LABEL)?.index
  if (at === undefined) return undefined
  const name = scanner.writtenFrom(at).slice(1, -1).trim()
  checkLimit(name.length, LABEL_LIMIT, at)
  return { kind: 'label', name, written: scanner.writtenFrom(start), at }
}

/** There is one tally of each kind. A second comparison is left for the total: `5d10>=8>=3`. */
function parseTally(scanner: Scanner, earlier: Suffix[]): Tally | undefined {
  const kind = tallyIn(earlier, 'success') ? 'failure' : 'success'
  if (tallyIn(earlier, kind)) return undefined
  const start = scanner.end
  const mark = kind === 'success' ? scanner.peek(SUCCESS_START) : scanner.take(FAILURE_MARK)
  if (!mark) return undefined

  const at = mark.index
  const condition = parseCondition(scanner)
  if (kind === 'success' && scanner.peek(/d\s*\d/y)) {
    const advice = 'Write (1d20)>(1d20) to compare the totals.'
    fail('ambiguous', `Dice can only be counted against a number. ${advice}`, at)
  }
  return { kind, condition, written: scanner.writtenFrom(start), at }
}

function parseModifier(scanner: Scanner, owner: Owner): Modifier | undefined {
  if (scanner.isAtSpace() && scanner.peek(WORD)) return undefined
  const selection = parseSelection(scanner, owner)
  if (selection || owner.kind === 'group') return selection

  const start = scanner.end
  const match = scanner.take(DICE_MODIFIER)
  if (!match) return undefined
  const [name] = match
  const at = match.index
  if (name === 'min' || name === 'max') {
    const bound = parseNumber(scanner)
    return { kind: name, bound, written: scanner.writtenFrom(start), at }
  }

  const condition = parseCondition(scanner)
  const written = scanner.writtenFrom(start)
  if (name.startsWith('r')) return { kind: 'reroll', once: name === 'ro', condition, written, at }
  const compounds = name.startsWith('!!')
  const penetrates = name.endsWith('p')
  return { kind: 'explode', compounds, penetrates, condition, written, at }
}

function parseSelection(scanner: Scanner, owner: Owner): Selection | undefined {
  const start = scanner.end
  const match = scanner.take(SELECTION)
  if (!match) return undefined
  const [name] = match
  const at = match.index
  const count = parseBareNumber(scanner) ?? 1

  // In `8d6 d4` and `1d20d20`, the d is as likely to start a die.
  const standsApart = at > start
  const dropsAll = owner.kind === 'dice' && count >= owner.count
  if (name === 'd' && count > 1 && (standsApart || dropsAll)) {
    const advice = `write +d${count} to add a die, or dl${count} to drop the lowest ${count}.`
    fail('ambiguous', `An operator is missing: ${advice}`, at)
  }
  const { kind, end } = SELECTIONS[name]
  return { kind, end, count, written: scanner.writtenFrom(start), at }
}

/** Takes `>=5`, or `5` for `=5`, if it is next. */
function parseCondition(scanner: Scanner): Condition | undefined {
  const at = scanner.next()
  const sign = scanner.takeSign()
  if (sign) return { sign, target: parseNumber(scanner), at }
  const target = parseBareNumber(scanner)
  return target === undefined ? undefined : { sign: '=', target, at }
}

function parseNumber(scanner: Scanner): number {
  const match = scanner.take(/[-+]?\d*\.?\d+/y)
  if (!match) {
    scanner.fail('syntax', 'A number is missing. Write one here, as in 5d10>=8 or 3d6min2.')
  }
  // JSON cannot hold -0.
  return Number(match[0]) + 0
}

/** A number without a sign before it: in `1d6!-1` the 1 is subtracted, and `8d6! 2d4` has none. */
function parseBareNumber(scanner: Scanner): number | undefined {
  const match = scanner.take(scanner.isAtSpace() ? /\d+(?![\dd])/y : /\d+/y)
  return match ? Number(match[0]) : undefined
}
