import { expect, test } from 'vitest'
import { roll } from '../roll'
import { readTopFace } from '../solids/reading'
import { simulate } from '../throw/simulate'

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)

/** Each body of a forced die, with the label that is read off its last pose. */
function land(notation, value, faces) {
  const { bodies, poseAt } = simulate(roll(notation, { seed: 1, values: [value], faces }))
  return bodies.map(({ shape, labels }, body) => {
    const top = labels[readTopFace(shape, poseAt(body, Infinity).quaternion) - 1]
    return { shape, labels, top }
  })
}

test.each([
  [2, 'd6', '1 2 1 2 1 2'],
  [3, 'd6', '1 2 3 1 2 3'],
  [5, 'd10', '1 2 3 4 5 1 2 3 4 5'],
  [7, 'd8', '1 2 3 4 5 6 7 '],
])('a d%i is a %s labelled "%s"', (sides, shape, labels) => {
  for (const value of upTo(sides)) {
    expect(land(`d${sides}`, value)).toEqual([
      { shape, labels: labels.split(' '), top: `${value}` },
    ])
  }
})

test.each([21, 30, 50])(
  'a d%i is a d20 with twenty of its sides, the one rolled on top',
  (sides) => {
    for (const value of upTo(sides)) {
      const [{ shape, labels, top }] = land(`d${sides}`, value)
      expect([shape, top, new Set(labels).size]).toEqual(['d20', `${value}`, 20])
      expect(upTo(sides)).toEqual(expect.arrayContaining(labels.map(Number)))
    }
  },
)

test('a d66 is two d6, of tens and of units', () => {
  for (const tens of upTo(6)) {
    for (const units of upTo(6)) {
      expect(land('d66', 10 * tens + units)).toEqual([
        { shape: 'd6', labels: upTo(6).map((at) => `${at}0`), top: `${tens}0` },
        { shape: 'd6', labels: upTo(6).map(String), top: `${units}` },
      ])
    }
  }
})

test.each([
  [-1, '−'],
  [0, ''],
  [1, '+'],
])('a Fate die of %i shows "%s", and has two of each', (value, sign) => {
  const [{ labels, top }] = land('dF', value)
  expect(top).toBe(sign)
  expect(labels.filter((label) => label === sign)).toHaveLength(2)
})

test.each([2, 4, 7, 26])('%i custom faces are shown by their text', (count) => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'.slice(0, count)]
  for (const letter of letters) {
    const [{ labels, top }] = land(`d${count}[abc]`, letter, { abc: letters })
    expect(top).toBe(letter)
    expect([...letters, '']).toEqual(expect.arrayContaining(labels))
  }
})
