import { fail } from '../DiceError'
import type { CustomFace } from '../roll/Roll'
import type { FindCustomFaces } from './customFaces'
import { FACE_TEXT_LIMIT } from './limits'
import {
  areOneRule,
  type Clamp,
  type Condition,
  type DiceNode,
  isModifier,
  type PlacedDice,
  type Rethrow,
  type Selection,
  tallyIn,
} from './tree'

/** An explosion or a reroll, with its default filled in. Any one condition sets it off. */
export type RethrowRule = Rethrow & { conditions: Condition[] }
export type Rule = Selection | Clamp | RethrowRule

/** A dice node made ready to throw: its faces are known, and its modifiers are rules. */
export interface Term {
  node: DiceNode
  label?: string
  faces: Faces
  customFaces?: CustomFace[]
  rules: Rule[]
  success?: Condition
  failure?: Condition
}

/** The faces of a die, which are numbered from 1 to `count`. */
export interface Faces {
  count: number
  lowest: number
  highest: number
  /** The value of each face, unless that is its number. */
  values?: number[]
}

const FATE_VALUES = [-1, 0, 1]
const D6_VALUES = [1, 2, 3, 4, 5, 6]

export function toTerm(dice: PlacedDice, findCustomFaces: FindCustomFaces): Term {
  const { node, label } = dice
  const customFaces = findCustomFaces(dice)
  const faces = facesOf(node.sides, customFaces)
  return {
    node,
    label,
    faces,
    customFaces,
    rules: rulesOf(node, faces),
    success: tallyIn(node.suffixes, 'success'),
    failure: tallyIn(node.suffixes, 'failure'),
  }
}

function facesOf(sides: DiceNode['sides'], customFaces?: CustomFace[]): Faces {
  if (customFaces) return facesShowing(customFaces.map((face) => face.value))
  if (sides === 'F') return facesShowing(FATE_VALUES)
  if (sides === 66) {
    return facesShowing(D6_VALUES.flatMap((tens) => D6_VALUES.map((units) => 10 * tens + units)))
  }
  return { count: sides, lowest: 1, highest: sides }
}

function facesShowing(values: number[]): Faces {
  return { count: values.length, lowest: Math.min(...values), highest: Math.max(...values), values }
}

function rulesOf({ suffixes }: DiceNode, faces: Faces): Rule[] {
  const rules: Rule[] = []
  for (const modifier of suffixes.filter(isModifier)) {
    if (modifier.kind !== 'explode' && modifier.kind !== 'reroll') {
      rules.push(modifier)
      continue
    }
    const target = modifier.kind === 'explode' ? faces.highest : faces.lowest
    const condition = modifier.condition ?? { sign: '=', target, at: modifier.at }
    const last = rules.at(-1)
    if (last && isRethrow(last) && areOneRule(last, modifier)) last.conditions.push(condition)
    else rules.push({ ...modifier, conditions: [condition] })
  }
  return rules
}

export function isRethrow(rule: Rule): rule is RethrowRule {
  return rule.kind === 'explode' || rule.kind === 'reroll'
}

/** The number of the face that shows a value, or the text of a custom face. */
export function findFace(term: Term, shown: unknown): number {
  const face = term.customFaces ? findCustomFace(term, shown) : findPlainFace(term.faces, shown)
  if (face === undefined) {
    const missing = `A d${term.node.sides} has no ${describeValue(shown)}`
    fail('values', `${missing}: it shows ${describeFaces(term)}.`)
  }
  return face
}

function findPlainFace({ count, values }: Faces, shown: unknown): number | undefined {
  if (typeof shown !== 'number') return undefined
  const face = values ? values.indexOf(shown) + 1 : shown
  return Number.isInteger(face) && face >= 1 && face <= count ? face : undefined
}

function findCustomFace({ node, customFaces = [] }: Term, shown: unknown): number | undefined {
  const [first, ...others] = customFaces.filter(
    ({ value, text }) => value === shown || text === shown,
  )
  if (!first) return undefined
  if (others.some(({ value, text }) => value !== first.value || text !== first.text)) {
    const several = `A d${node.sides} has several faces for ${describeValue(shown)}`
    fail('values', `${several}. Name the face by a text or a value that no other has.`)
  }
  return customFaces.indexOf(first) + 1
}

function describeValue(value: unknown): string {
  if (typeof value === 'number') return String(value)
  if (typeof value !== 'string') return typeof value
  // A stored roll may hold megabytes here, and the message is shown to players.
  if (value.length > FACE_TEXT_LIMIT.most) return `string of ${value.length} characters`
  return `string "${value}"`
}

/** What a die can show, for a message. */
export function describeFaces({ node, label, faces, customFaces }: Term): string {
  if (customFaces) return `the faces listed for [${label}]`
  if (node.sides === 66) return 'two digits from 1 to 6, such as 35'
  return `the whole numbers from ${faces.lowest} to ${faces.highest}`
}
