import { fail } from '../DiceError'
import type { CustomFace, Roll } from '../roll/Roll'
import type { Formula } from './formula'
import { tidy } from './limits'
import { type ChooseFace, type Entry, score, select, type Throwing, throwTerm } from './pool'
import { printNotation, printWorking } from './print'
import type { Term } from './terms'
import {
  type Expression,
  type GroupNode,
  isSelection,
  meets,
  type OperationNode,
  tallyIn,
} from './tree'

/** All of a roll that follows from its notation and the faces shown. */
export type Outcome = Omit<Roll, 'throw'>

interface Evaluation extends Throwing {
  terms: Term[]
}

/** Works a formula out with the faces that it is given. It has no randomness of its own. */
export function evaluate({ notation, terms }: Formula, chooseFace: ChooseFace): Outcome {
  const evaluation: Evaluation = { terms, chooseFace, dice: [] }
  const { dice } = evaluation
  const total = tidy(worthOf(notation.sum, evaluation))
  const source = printNotation(notation)
  const text = `${source.trim()}: ${printWorking(notation.sum, terms, dice)} = ${total}`
  const outcome: Outcome = { version: 1, notation: source, total, text, dice }

  if (notation.comparison) {
    const target = worthOf(notation.comparison.target, evaluation)
    outcome.success = meets(total, { sign: notation.comparison.sign, target })
    outcome.text += `, ${outcome.success ? 'success' : 'failure'} against ${target}`
  }
  if (notation.remark) outcome.comment = notation.remark.text
  if (notation.inclusive) outcome.inclusive = true

  const facesInUse = new Map<string, CustomFace[]>()
  for (const { label, customFaces } of terms) {
    if (label && customFaces) facesInUse.set(label, customFaces)
  }
  // Unlike an assignment, this makes an ordinary property even of `__proto__`.
  if (facesInUse.size > 0) outcome.faces = Object.fromEntries(facesInUse)
  return outcome
}

/** Dice are thrown as they are met, from left to right. Seeds and forced values rely on that. */
function worthOf(node: Expression, evaluation: Evaluation): number {
  switch (node.kind) {
    case 'number':
      return tidy(Number(node.digits))
    case 'dice': {
      const term = evaluation.terms[node.term]
      return tidy(score(throwTerm(term, evaluation), term))
    }
    case 'signed': {
      const operand = worthOf(node.operand, evaluation)
      return node.operator === '-' ? -operand : operand
    }
    case 'operation': {
      const left = worthOf(node.left, evaluation)
      const right = worthOf(node.right, evaluation)
      return tidy(operate(node, left, right))
    }
    case 'brackets': {
      const inner = tidy(worthOf(node.inner, evaluation))
      return node.apply ? Math[node.apply](inner) : inner
    }
    case 'group':
      return tidy(worthOfGroup(node, evaluation))
  }
}

function operate({ operator, at }: OperationNode, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right
    case '-':
      return left - right
    case '*':
      return left * right
    case '/':
      if (right === 0) fail('impossible', 'Division by zero. Divide by what cannot be 0.', at)
      return left / right
  }
}

function worthOfGroup({ members, suffixes }: GroupNode, evaluation: Evaluation): number {
  let entries = members.map((member): Entry => {
    const firstDie = evaluation.dice.length
    const worth = worthOf(member, evaluation)
    return { worth, dice: evaluation.dice.slice(firstDie) }
  })
  for (const selection of suffixes.filter(isSelection)) entries = select(entries, selection)
  return score(entries, {
    success: tallyIn(suffixes, 'success'),
    failure: tallyIn(suffixes, 'failure'),
  })
}
