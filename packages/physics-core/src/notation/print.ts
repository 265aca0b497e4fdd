import type { Die } from '../roll/Roll'
import type { Term } from './terms'
import type { Expression, Notation, Suffix } from './tree'

/** The text of a notation. For a tree that was parsed, that is exactly what was typed. */
export function printNotation({ sum, comparison, written }: Notation): string {
  const test = comparison ? comparison.written + printExpression(comparison.target) : ''
  return written.before + printExpression(sum) + test + written.after
}

export function printExpression(node: Expression): string {
  switch (node.kind) {
    case 'number':
      return node.written + (node.label?.written ?? '')
    case 'dice':
      return node.written.count + node.written.die + printSuffixes(node.suffixes)
    case 'signed':
      return node.written + printExpression(node.operand)
    case 'operation':
      return printExpression(node.left) + node.written + printExpression(node.right)
    case 'brackets': {
      const { open, close } = node.written
      return open + printExpression(node.inner) + close + (node.label?.written ?? '')
    }
    case 'group': {
      const { open, commas, close } = node.written
      const members = node.members.map((member, at) => printExpression(member) + (commas[at] ?? ''))
      return open + members.join('') + close + printSuffixes(node.suffixes)
    }
  }
}

function printSuffixes(suffixes: Suffix[]): string {
  return suffixes.map((suffix) => suffix.written).join('')
}

/** Where the sum ends in the text of the notation. */
export function endOfSum({ sum, written }: Notation): number {
  return written.before.length + printExpression(sum).length
}

/** The arithmetic with the dice that were thrown in place of each term: `[4, 5] + 1`. */
export function printWorking(sum: Expression, terms: Term[], dice: Die[]): string {
  const printed = terms.map((): string[] => [])
  for (const die of dice) printed[die.term].push(printDie(die, terms[die.term]))

  function print(node: Expression): string {
    switch (node.kind) {
      case 'number':
        return node.digits
      case 'dice':
        return `[${printed[node.term].join(', ')}]`
      case 'signed':
        return node.operator === '-' ? `-${print(node.operand)}` : print(node.operand)
      case 'operation':
        return `${print(node.left)} ${node.operator} ${print(node.right)}`
      case 'brackets':
        return `${node.apply ?? ''}(${print(node.inner)})`
      case 'group':
        return `{${node.members.map(print).join(', ')}}`
    }
  }
  return print(sum)
}

const MARKS = ['exploded', 'rerolled', 'dropped', 'success', 'failure'] as const

function printDie(die: Die, { customFaces }: Term): string {
  const faceText = die.face === undefined ? '' : customFaces?.[die.face - 1].text
  let text = faceText || String(die.value)
  if (die.worth !== undefined) text += ` as ${die.worth}`
  for (const mark of MARKS) {
    if (die[mark]) text += ` ${mark}`
  }
  return text
}
