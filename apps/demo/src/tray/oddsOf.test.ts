import { roll } from 'pipkit/core'
import { expect, test } from 'vitest'
import { oddsOf } from './oddsOf'

const upTo = (sides) => Array.from({ length: sides }, (_, face) => face + 1)

test.each([
  ['3d6 + 2', 3, upTo(6)],
  ['D8-1', 1, upTo(8)],
  ['2d20kh1', 2, upTo(20)],
  ['3d4kl1+5', 3, upTo(4)],
  ['4dF', 4, [-1, 0, 1]],
  ['d%', 1, upTo(100)],
  ['d00', 1, upTo(100)],
  ['/r 1 + 2W6 to hit', 2, upTo(6)],
  ['3d4dl2', 3, upTo(4)],
])('the odds of %s agree with rolling every combination', (notation, count, faces) => {
  let throws = [[]]
  for (let die = 0; die < count; die++) {
    throws = throws.flatMap((values) => faces.map((face) => [...values, face]))
  }
  const totals = throws.map((values) => roll(notation, { values }).total)
  const chanceOf = (total) => totals.filter((other) => other === total).length / totals.length
  expect(oddsOf(notation)).toEqual(
    Object.fromEntries(totals.map((total) => [total, expect.closeTo(chanceOf(total), 12)])),
  )
})

test('the largest pools have odds', () => {
  expect(Object.keys(oddsOf('100d10'))).toHaveLength(901)
  expect(oddsOf('50d20kh1')[20]).toBeCloseTo(1 - 0.95 ** 50, 12)
})

test.each([
  ...['3d6!', '1d100!', '2d100r50', '2d100kh1!', '3d6min2', '4d6kh3', '20d6kh12', '3d20dh1dl1'],
  ...['5d10>=8', '2d2>1', 'abs(10d6-11)', '{10d6,11}kh1', '3d6/2', '1d6/(1d2-1)', '1d6[cube]'],
  ...['d66', '0d6', '1d6+1d8', '1d6+1d6', '1d4000000000', '2d'],
])('no odds are claimed for %s', (notation) => expect(oddsOf(notation)).toBeUndefined())
