import { DiceError, type Die } from '@pipkit/physics-core'

export interface Values {
  count: number
  /** In rising order, counted from 0. */
  at(place: number): number
  includes(value: number): boolean
  /** For error messages. */
  range: string
}

/** The values that a kind of die can show. */
export function valuesOf(sides: Die['sides']): Values {
  if (sides === 66) {
    return {
      count: 36,
      at: (place) => 11 + 10 * Math.floor(place / 6) + (place % 6),
      includes: (value) => Number.isInteger(value) && /^[1-6]{2}$/.test(String(value)),
      range: 'two digits from 1 to 6',
    }
  }
  if (sides !== 'F' && !(Number.isInteger(sides) && sides >= 1 && sides <= 2 ** 32)) {
    const given = typeof sides === 'string' ? `"${sides}"` : sides
    const message = `sides must be 'F' or a whole number from 1 to 2³², not ${given}.`
    throw new DiceError('invalid-option', message)
  }
  const [lowest, highest] = sides === 'F' ? [-1, 1] : [1, sides]
  return {
    count: highest - lowest + 1,
    at: (place) => lowest + place,
    includes: (value) => Number.isInteger(value) && value >= lowest && value <= highest,
    range: `the whole numbers from ${lowest} to ${highest}`,
  }
}
