// A notation as a tree of plain data. Beside its meaning, each node holds its own text as it was
// `written`, so that an edited tree prints as the player typed it. An expression neither starts nor
// ends with a space: spaces belong to the operator, bracket or suffix beside it. `at` is an index
// in the text that was parsed, for errors.

import type { FunctionName, Operator } from './arithmetic'
import type { Label, Sign, Suffix } from './suffixes'

/** Another product's way to write dice. */
export type Dialect = 'foundry' | 'roll20'

export interface Notation {
  /** Whether the option `inclusive` was set. Roll20's signs are inclusive without it. */
  inclusive: boolean
  dialect?: Dialect
  /** Several, if semicolons part them. */
  statements: Statement[]
}

/** What gives one total, or with `repeat` several. */
export interface Statement {
  /** `hit` in `hit: 1d20+5; damage: 2d6+3`. */
  name?: string
  /** 6 in `6x4d6dl1`. */
  repeat?: number
  /** 9 in `9 (2d8)`, as a stat block prints it. It counts for nothing. */
  average?: number
  sum: Expression
  comparison?: Comparison
  remark?: Remark
  /**
   * What stands around the arithmetic, in this order. `name` starts with the semicolon before it,
   * `before` holds spaces and a chat command such as `/r`, and `after` holds the remark.
   */
  written: { name: string; before: string; repeat: string; average: string; after: string }
  /** Where the sum starts. */
  at: number
}

/** A test of the total: `>=15` in `1d20+5>=15`. */
export interface Comparison {
  sign: Sign
  target: Expression
  written: string
}

/** The text that follows the arithmetic. */
export interface Remark {
  /**
   * `marked` follows `#` or `//`. `words` can pass for a comment: they follow a space or a colon,
   * or stand in round brackets. `unread` cannot.
   */
  kind: 'marked' | 'words' | 'unread'
  text: string
  /** As `foldText` spells it. */
  folded: string
  at: number
}

export type Expression = NumberNode | DiceNode | SignedNode | OperationNode | GroupNode | Computed

/** What may stand for a number inside dice: `(1+3)d8`, `2d@hitDie`, `5d10>=max(6, @need)`. */
export type Computed = VariableNode | BracketsNode | CallNode

/** A count, a number of sides or a target, given outright or to be worked out. */
export type Amount = number | Computed

export interface NumberNode {
  kind: 'number'
  /** In ASCII, with any leading and trailing zeros, but no commas. */
  digits: string
  label?: Label
  written: string
}

/** `@mods.str`, `STR`, `@{dex-mod}`, or one of Roll20's queries. */
export interface VariableNode {
  kind: 'variable'
  name: string
  /** What a query offers. The first is its default. */
  choices?: { label: string; text: string }[]
  label?: Label
  written: string
  at: number
}

export interface DiceNode {
  kind: 'dice'
  count: Amount
  sides: Amount | 'F' | 'coin'
  /** Set when no d is written, because `sides` is a variable that holds a die: `2@hitDie`. */
  holdsDie?: true
  suffixes: Suffix<Amount>[]
  /** These include the text of what is computed. */
  written: { count: string; die: string }
  at: number
}

export interface SignedNode {
  kind: 'signed'
  operator: '+' | '-'
  operand: Expression
  written: string
}

/** The comma of `3d6[acid],2d6[cold]` is a `+`. */
export interface OperationNode {
  kind: 'operation'
  operator: Operator
  left: Expression
  right: Expression
  written: string
  at: number
}

export interface BracketsNode {
  kind: 'brackets'
  inner: Expression
  label?: Label
  written: { open: string; close: string }
}

/** What holds a list. `open` includes the name of a function. */
export interface WrittenList {
  open: string
  commas: string[]
  close: string
}

export interface CallNode {
  kind: 'call'
  name: FunctionName
  inputs: Expression[]
  label?: Label
  written: WrittenList
  at: number
}

/**
 * Sums in braces, which are kept, dropped or counted like dice: `{1d8, 1d6}kh1`. With one member,
 * it is the dice in it that are: `{3d6+2d8}kh2`.
 */
export interface GroupNode {
  kind: 'group'
  members: Expression[]
  suffixes: Suffix<Amount>[]
  written: WrittenList
  at: number
}

/** The expressions directly inside one, from left to right. What dice compute is not among them. */
export function childrenOf(node: Expression): Expression[] {
  switch (node.kind) {
    case 'number':
    case 'variable':
    case 'dice':
      return []
    case 'signed':
      return [node.operand]
    case 'operation':
      return [node.left, node.right]
    case 'brackets':
      return [node.inner]
    case 'call':
      return node.inputs
    case 'group':
      return node.members
  }
}

/** Every expression of a statement, each before those inside it. */
export function nodesIn(statement: Statement): Expression[] {
  const nodes: Expression[] = []
  function visit(node: Expression): void {
    nodes.push(node)
    childrenOf(node).forEach(visit)
  }
  expressionsOf(statement).forEach(visit)
  return nodes
}

/** The sum, and what it is compared with. */
function expressionsOf({ sum, comparison }: Statement): Expression[] {
  return comparison ? [sum, comparison.target] : [sum]
}

/** A dice node, with what the nodes around it mean for it. */
export interface PlacedDice {
  node: DiceNode
  /** Whether it is inside brackets, a function or a group. */
  enclosed: boolean
}

/** The dice that are written in an expression, from left to right. */
export function diceIn(expression: Expression): PlacedDice[] {
  const found: PlacedDice[] = []
  function visit(node: Expression, enclosed: boolean): void {
    if (node.kind === 'dice') found.push({ node, enclosed })
    const encloses = node.kind !== 'signed' && node.kind !== 'operation'
    for (const child of childrenOf(node)) visit(child, enclosed || encloses)
  }
  visit(expression, false)
  return found
}

/** The dice of the sum, then those that the total is compared with. */
export function allDiceIn(statement: Statement): PlacedDice[] {
  return expressionsOf(statement).flatMap(diceIn)
}

/** Whether these dice count successes with no brackets to show that the total is not meant. */
export function countsOpenly({ node, enclosed }: PlacedDice): boolean {
  return !enclosed && node.suffixes.some((suffix) => suffix.kind === 'success')
}

/** `+1d6` is `1d6`. */
export function withoutPlus(node: Expression): Expression {
  return node.kind === 'signed' && node.operator === '+' ? withoutPlus(node.operand) : node
}
