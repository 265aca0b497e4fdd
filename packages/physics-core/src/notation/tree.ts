// A notation as a tree of plain data. Beside its meaning, each node holds its own text as it was
// `written`, so that an edited tree prints as the player typed it. An expression neither starts nor
// ends with a space: spaces belong to the operator, bracket or suffix beside it. `at` is an index
// in the text that was parsed, for errors.

export interface Notation {
  /** Whether `>` and `<` were read as `>=` and `<=`. */
  inclusive: boolean
  /** What gives the total. */
  sum: Expression
  comparison?: Comparison
  remark?: Remark
  /** What stands around the arithmetic: spaces, a chat command such as `/r`, and the remark. */
  written: { before: string; after: string }
}

/** A test of the total: `>=15` in `1d20+5>=15`. */
export interface Comparison {
  sign: Sign
  target: Expression
  written: string
}

/** The text that follows the arithmetic. */
export interface Remark {
  /** `marked` follows `#` or `//`, `words` can pass for a comment, and `unread` cannot. */
  kind: 'marked' | 'words' | 'unread'
  text: string
  /** As `foldText` spells it. */
  folded: string
  at: number
}

export type Expression =
  NumberNode | DiceNode | SignedNode | OperationNode | BracketsNode | GroupNode

export interface NumberNode {
  kind: 'number'
  /** In ASCII, with any leading and trailing zeros. */
  digits: string
  label?: Label
  written: string
}

export interface DiceNode {
  kind: 'dice'
  /** Its place among the dice nodes of the notation, counted from 0. */
  term: number
  count: number
  sides: number | 'F'
  suffixes: Suffix[]
  written: { count: string; die: string }
  at: number
}

export interface SignedNode {
  kind: 'signed'
  operator: '+' | '-'
  operand: Expression
  written: string
}

export type Operator = '+' | '-' | '*' | '/'

export interface OperationNode {
  kind: 'operation'
  operator: Operator
  left: Expression
  right: Expression
  written: string
  at: number
}

export type MathFunction = 'floor' | 'ceil' | 'round' | 'abs'

export interface BracketsNode {
  kind: 'brackets'
  apply?: MathFunction
  inner: Expression
  label?: Label
  written: { open: string; close: string }
}

/** Sums in braces, which are kept, dropped or counted like dice: `{1d8, 1d6}kh1`. */
export interface GroupNode {
  kind: 'group'
  members: Expression[]
  suffixes: Suffix[]
  written: { open: string; commas: string[]; close: string }
}

/** What may follow dice or a group. */
export type Suffix = Label | Tally | Modifier
export type Modifier = Selection | Clamp | Rethrow
export type Rethrow = Explosion | Reroll

interface Written {
  written: string
  at: number
}

export interface Label extends Written {
  kind: 'label'
  /** Empty for `[]`. */
  name: string
}

/** Counts dice in place of adding them: `>=8` and `f1` in `5d10>=8f1`. */
export interface Tally extends Written {
  kind: 'success' | 'failure'
  /** Missing only before text that is left unread, as in `5d10>=8f 1d6`. */
  condition?: Condition
}

export interface Selection extends Written {
  kind: 'keep' | 'drop'
  end: 'highest' | 'lowest'
  count: number
}

export interface Clamp extends Written {
  kind: 'min' | 'max'
  bound: number
}

export interface Explosion extends Written {
  kind: 'explode'
  compounds: boolean
  penetrates: boolean
  /** By default, the highest face. */
  condition?: Condition
}

export interface Reroll extends Written {
  kind: 'reroll'
  once: boolean
  /** By default, the lowest face. */
  condition?: Condition
}

/** `=` and `==` test the same. `addDice` tells them apart when it looks for the same dice. */
export type Sign = '<' | '<=' | '=' | '==' | '<>' | '>=' | '>'

export interface Condition {
  sign: Sign
  target: number
  at: number
}

export function meets(value: number, { sign, target }: Omit<Condition, 'at'>): boolean {
  switch (sign) {
    case '<':
      return value < target
    case '<=':
      return value <= target
    case '=':
    case '==':
      return value === target
    case '<>':
      return value !== target
    case '>=':
      return value >= target
    case '>':
      return value > target
  }
}

export function isModifier(suffix: Suffix): suffix is Modifier {
  return suffix.kind !== 'label' && suffix.kind !== 'success' && suffix.kind !== 'failure'
}

export function isSelection(suffix: Suffix): suffix is Selection {
  return suffix.kind === 'keep' || suffix.kind === 'drop'
}

/** Whether two modifiers in a row are one rule. In `r1r2`, a 2 rerolled into a 1 must not stand. */
export function areOneRule(first: Modifier | undefined, second: Modifier): boolean {
  if (first?.kind === 'reroll' && second.kind === 'reroll') return first.once === second.once
  if (first?.kind === 'explode' && second.kind === 'explode') {
    return first.compounds === second.compounds && first.penetrates === second.penetrates
  }
  return false
}

export function labelIn(suffixes: Suffix[]): string | undefined {
  for (const suffix of suffixes) {
    if (suffix.kind === 'label' && suffix.name) return suffix.name
  }
  return undefined
}

export function tallyIn(suffixes: Suffix[], kind: Tally['kind']): Condition | undefined {
  return suffixes.find((suffix): suffix is Tally => suffix.kind === kind)?.condition
}

/** A dice node, with what the nodes around it mean for it. */
export interface PlacedDice {
  node: DiceNode
  /** Its own, or else that of the nearest brackets or group that has one. */
  label?: string
  /** Whether it is inside brackets or a group. */
  enclosed: boolean
}

/** The dice of an expression, from left to right. */
export function diceIn(expression: Expression): PlacedDice[] {
  const found: PlacedDice[] = []
  function visit(node: Expression, label: string | undefined, enclosed: boolean): void {
    switch (node.kind) {
      case 'dice':
        found.push({ node, label: labelIn(node.suffixes) ?? label, enclosed })
        break
      case 'signed':
        visit(node.operand, label, enclosed)
        break
      case 'operation':
        visit(node.left, label, enclosed)
        visit(node.right, label, enclosed)
        break
      case 'brackets':
        visit(node.inner, node.label?.name || label, true)
        break
      case 'group':
        for (const member of node.members) visit(member, labelIn(node.suffixes) ?? label, true)
        break
    }
  }
  visit(expression, undefined, false)
  return found
}

/** The dice of the sum, then those that the total is compared with. */
export function allDiceIn({ sum, comparison }: Notation): PlacedDice[] {
  return comparison ? [...diceIn(sum), ...diceIn(comparison.target)] : diceIn(sum)
}

/** Whether these dice count successes with no brackets to show that the total is not meant. */
export function countsOpenly({ node, enclosed }: PlacedDice): boolean {
  return !enclosed && tallyIn(node.suffixes, 'success') !== undefined
}

/** `+1d6` is `1d6`. */
export function withoutPlus(node: Expression): Expression {
  return node.kind === 'signed' && node.operator === '+' ? withoutPlus(node.operand) : node
}
