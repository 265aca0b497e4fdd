import { expect, test } from 'vitest'
import { sidesOfFirstDie } from './formula'
import { parseNotation } from './parse'
import { printNotation } from './print'

test.each([
  ' /r ４Ｄ６ KH 3 [fire] − + 2[str] ≥ 1d20 # to hit ',
  '[[ floor ( 2d6 r1r2 !!p min2 / .5 ) [a] x 3 ]]',
  '{ 1d8! , `-d%` ,3 }[]dl >=4 f1 damage',
])('the tree of %j survives JSON, and prints as it was typed', (source) => {
  const tree = parseNotation(source)
  const copy = JSON.parse(JSON.stringify(tree))
  expect(copy).toEqual(tree)
  expect(printNotation(copy)).toBe(source)
})

test.each([
  ['2d6! + 0d4 + (W20) > dF', [6, 6, 20, 'F', undefined]],
  ['d% # and 1d8', [100, undefined]],
  ['1d6[cube]>=32', [6, undefined]],
  ['2d', [undefined]],
])('the first dice of %s have the sides %j', (source, sides) => {
  expect(sides.map((_, index) => sidesOfFirstDie(source, index))).toEqual(sides)
})
