import { fail } from '../DiceError'
import { checkLimit, DICE_LIMIT, LENGTH_LIMIT, NESTING_LIMIT, SIDES_LIMIT } from './limits'
import { parseLabel, parseSuffixes } from './parseSuffixes'
import { Scanner } from './Scanner'
import type {
  BracketsNode,
  Comparison,
  DiceNode,
  Expression,
  GroupNode,
  MathFunction,
  Notation,
  Operator,
  Remark,
} from './tree'

const CHAT_COMMAND = /[/!.]?roll|[/!.]r/y
const REPEAT = /\d+\s*[x#]\s*\d*d/y
const SUM_OPERATOR = /[-+]/y
const PRODUCT_OPERATOR = /\*|\/(?!\/)|x(?!\p{L})/uy
/** Besides d: German w, Polish, Czech and Russian k, Scandinavian t and Finnish n. */
const DICE = /(\d*)\s*[dwktn]\s*(\d+|%|f)/y
const DICE_WITHOUT_SIDES = /\d*\s*d(?!\p{L})/uy
/** Much of the world writes a thousand as 1.000, so that is left unread. */
const NUMBER = /\d*\.(?!\d\d0\b)\d+|\d+/y
const OPEN_BRACKET = /(floor|ceil|round|abs)?\s*\(|\[\[/y
const COMMENT_MARK = /#|\/\/(?!\s*\d)/y
/** A letter or an emoji, unless it starts a die. */
const WORD_START = /(?!d[\d%])[\p{L}\p{So}]/uy

interface Parser {
  scanner: Scanner
  /** How many brackets are open. */
  depth: number
  /** The terms so far, and the dice in them. */
  termCount: number
  diceCount: number
}

/**
 * Turns text into a tree, or says where and why it has none. Stored rolls are parsed again when
 * they are opened, so text that has a tree must keep it for ever: to refuse more, add a doubt.
 */
export function parseNotation(source: string, inclusive = false): Notation {
  if (typeof source !== 'string') fail('syntax', 'The notation must be text, such as "2d6+1".')
  checkLimit(source.length, LENGTH_LIMIT, LENGTH_LIMIT.most)
  const scanner = new Scanner(source, inclusive)
  scanner.take(CHAT_COMMAND)
  const before = scanner.writtenWithSpaces(0)
  if (scanner.peek(/#|$/y)) {
    scanner.fail('syntax', 'There is nothing to roll. Write dice, such as 2d6+1.')
  }
  if (scanner.peek(REPEAT)) {
    scanner.fail(
      'unsupported',
      'Repeats are not supported. Roll once for each, or write * to multiply.',
    )
  }

  const parser: Parser = { scanner, depth: 0, termCount: 0, diceCount: 0 }
  const sum = parseSum(parser)
  const comparison = parseComparison(parser)
  const after = source.slice(scanner.end)
  return { inclusive, sum, comparison, remark: parseRemark(scanner), written: { before, after } }
}

function parseComparison(parser: Parser): Comparison | undefined {
  const { scanner } = parser
  const start = scanner.end
  const sign = scanner.takeSign()
  if (!sign) return undefined
  const written = scanner.writtenWithSpaces(start)
  return { sign, target: parseSum(parser), written }
}

function parseRemark(scanner: Scanner): Remark | undefined {
  let kind: Remark['kind'] = 'unread'
  if (scanner.take(COMMENT_MARK)) kind = 'marked'
  else if (scanner.isAtSpace() && scanner.peek(WORD_START)) kind = 'words'
  const at = scanner.next()
  const text = scanner.source.slice(at, scanner.folded.trimEnd().length).trim()
  return text ? { kind, text, folded: scanner.folded.slice(at), at } : undefined
}

function parseSum(parser: Parser): Expression {
  return parseOperations(parser, SUM_OPERATOR, parseProduct)
}

function parseProduct(parser: Parser): Expression {
  return parseOperations(parser, PRODUCT_OPERATOR, parseFactor)
}

/** Operands with operators of one rank between them. They bind from the left. */
function parseOperations(
  parser: Parser,
  operators: RegExp,
  parseOperand: (parser: Parser) => Expression,
): Expression {
  const { scanner } = parser
  let left = parseOperand(parser)
  for (;;) {
    const start = scanner.end
    const match = scanner.take(operators)
    if (!match) return left
    const operator = match[0] === 'x' ? '*' : (match[0] as Operator)
    const written = scanner.writtenWithSpaces(start)
    const right = parseOperand(parser)
    left = { kind: 'operation', operator, left, right, written, at: match.index }
  }
}

function parseFactor(parser: Parser): Expression {
  const { scanner } = parser
  const start = scanner.next()

  const sign = scanner.take(SUM_OPERATOR)
  if (sign) {
    const operator = sign[0] === '-' ? '-' : '+'
    const written = scanner.writtenWithSpaces(start)
    return { kind: 'signed', operator, operand: parseFactor(parser), written }
  }

  const dice = scanner.take(DICE)
  if (dice) return parseDice(parser, dice)
  if (scanner.take(DICE_WITHOUT_SIDES)) {
    scanner.fail('syntax', 'The number of sides is missing. Write it after the d, as in 2d6.')
  }

  const number = scanner.take(NUMBER)
  if (number) {
    const written = scanner.writtenFrom(start)
    return { kind: 'number', digits: number[0], label: parseLabel(scanner), written }
  }

  const bracket = scanner.take(OPEN_BRACKET)
  if (bracket) return parseBrackets(parser, bracket)
  if (scanner.take(/\{/y)) return parseGroup(parser, start)
  return refuseFactor(scanner)
}

function refuseFactor(scanner: Scanner): never {
  if (scanner.peek(/[@$?\p{L}]/uy)) {
    scanner.fail('unsupported', 'Words and variables are not supported. Write dice or a number.')
  }
  const last = scanner.end - 1
  if (scanner.folded[last] === 'x') {
    fail('unsupported', 'An x alone has no meaning. Write ! to explode, or *2 to multiply.', last)
  }
  return scanner.fail('syntax', 'A number is missing. Write a number or dice here.')
}

function toSides(text: string): DiceNode['sides'] {
  if (text === 'f') return 'F'
  if (text === '%' || text === '00') return 100
  return Number(text)
}

function parseDice(parser: Parser, match: RegExpExecArray): DiceNode {
  const { scanner } = parser
  const [, countText, sidesText] = match
  const at = match.index
  const count = countText ? Number(countText) : 1
  const sides = toSides(sidesText)
  if (sides === 0) fail('impossible', 'A die needs a side. Write 1 or more after the d.', at)
  if (sides !== 'F') checkLimit(sides, SIDES_LIMIT, at)
  parser.diceCount += count
  checkLimit(parser.diceCount, DICE_LIMIT, at)

  const dieAt = at + countText.length
  const written = { count: scanner.source.slice(at, dieAt), die: scanner.writtenFrom(dieAt) }
  const suffixes = parseSuffixes(scanner, { kind: 'dice', count })
  return { kind: 'dice', term: parser.termCount++, count, sides, suffixes, written, at }
}

/** Notes that the bracket just taken is open, and gives it as it was written. */
function openBracket(parser: Parser, at: number): string {
  parser.depth++
  checkLimit(parser.depth, NESTING_LIMIT, at)
  return parser.scanner.writtenWithSpaces(at)
}

const CLOSING_BRACKETS = { ')': /\)/y, ']]': /\]\]/y, '}': /\}/y }

/** Takes the closing bracket, and gives it as it was written. */
function closeBracket(parser: Parser, bracket: keyof typeof CLOSING_BRACKETS): string {
  const { scanner } = parser
  const start = scanner.end
  if (!scanner.take(CLOSING_BRACKETS[bracket])) {
    scanner.fail('syntax', `Unclosed bracket: write ${bracket} here.`)
  }
  parser.depth--
  return scanner.writtenFrom(start)
}

function parseBrackets(parser: Parser, match: RegExpExecArray): BracketsNode {
  const apply = match[1] as MathFunction | undefined
  const open = openBracket(parser, match.index)
  const inner = parseSum(parser)
  const close = closeBracket(parser, match[0] === '[[' ? ']]' : ')')
  const label = parseLabel(parser.scanner)
  return { kind: 'brackets', apply, inner, label, written: { open, close } }
}

function parseGroup(parser: Parser, at: number): GroupNode {
  const { scanner } = parser
  const open = openBracket(parser, at)
  const members = [parseSum(parser)]
  const commas: string[] = []
  for (let start = scanner.end; scanner.take(/,/y); start = scanner.end) {
    commas.push(scanner.writtenWithSpaces(start))
    members.push(parseSum(parser))
  }
  const close = closeBracket(parser, '}')
  const suffixes = parseSuffixes(scanner, { kind: 'group' })

  // Without commas, some dialects look at the dice and others at the total.
  if (members.length === 1 && suffixes.some((suffix) => suffix.kind !== 'label')) {
    fail('ambiguous', 'A group needs commas to keep, drop or count. Write {1d8,1d6}kh1.', at)
  }
  return { kind: 'group', members, suffixes, written: { open, commas, close } }
}
