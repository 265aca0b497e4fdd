import { afterEach, expect, test, vi } from 'vitest'
import { drawValue } from './drawValue'

afterEach(() => vi.restoreAllMocks())

function feed(words) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((into) => into.fill(words.shift()))
}

test.each([
  [6, [1, 2, 3, 4, 5, 6]],
  ['F', [-1, 0, 1]],
  [66, [1, 2, 3, 4, 5, 6].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((units) => 10 * tens + units))],
])('the secure generator’s words go round the values of a d%s evenly', (sides, values) => {
  const twice = [...values, ...values]
  feed([...twice.keys()])
  expect(twice.map(() => drawValue(sides))).toEqual(twice)
})

test('the words that would favour low faces are drawn again', () => {
  // 2³² leaves 4 over when it is divided by 6.
  feed([2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5])
  expect(drawValue(6)).toBe(6)
})
