import { DiceError, type Die, type DieBody, type Roll, solidsFor } from '@pipkit/physics-core'
import { guessSides } from './guessSides'
import { valuesOf } from './valuesOf'

export type Solid = Pick<DieBody, 'shape' | 'face' | 'labels'>

/** A die, ready to be drawn and named. */
export interface Showing {
  die: Die
  solids: Solid[]
  /** `d20`, or the die's label. */
  kind: string
  /** What it shows, in words. */
  text: string
}

/** One die of a roll. */
export function showDie(die: Die, roll: Roll): Showing {
  const { label, face, sides, value } = die
  const written = face && label !== undefined && roll.faces?.[label][face - 1].text
  return {
    die,
    solids: solidsFor(die, roll),
    kind: label ?? `d${sides}`,
    text: written || String(value),
  }
}

/** A die that belongs to no roll. Without a value, it shows its highest face. */
export function showValue(sides: Die['sides'], value?: number): Showing {
  const { count, at, includes, range } = valuesOf(sides)
  if (value !== undefined && !includes(value)) {
    const given = typeof value === 'string' ? `"${value}"` : value
    throw new DiceError('invalid-option', `A d${sides} cannot show ${given}: it has ${range}.`)
  }
  // A roll is only consulted for custom faces, and this die has none.
  return showDie({ sides, value: value ?? at(count - 1), kept: true, term: 0, wave: 0 }, {} as Roll)
}

/** What stands for die `index` of a notation until it is first rolled. */
export function showUnrolled(notation: string, index: number, sides?: Die['sides']): Showing {
  return { ...showValue(sides ?? guessSides(notation, index)), text: 'not rolled' }
}
