import { createCipheriv } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { drawFace, drawSecureIndex, secureRandom } from './Random'
import { chacha, seededRandom } from './seededRandom'

const take = (random, count) => Array.from({ length: count }, random)

test("the rounds agree with Node's ChaCha20", () => {
  const key = Buffer.from(take((_, i) => i * 7, 32))
  const nonce = Buffer.from(take((_, i) => 200 - i, 16))
  const bytes = Buffer.concat([Buffer.from('expand 32-byte k'), key, nonce])
  const input = Uint32Array.from(take((_, i) => bytes.readUInt32LE(i * 4), 16))
  const state = input.slice()
  chacha(state)
  const block = state.map((word, i) => word + input[i])
  const expected = createCipheriv('chacha20', key, nonce).update(Buffer.alloc(64))
  expect(Buffer.from(block.buffer)).toEqual(expected)
})

test('a seed gives the same words, and any other seed or purpose gives others', () => {
  expect(take(seededRandom(7, 'a'), 20)).toEqual(take(seededRandom('7', 'a'), 20))
  const long = 'x'.repeat(40)
  const seeds = ['', '\0', '\0\0', 7, 8, long, `${long}y`, `y${long}`]
  const words = seeds.flatMap((seed) => ['a', 'b'].flatMap((p) => take(seededRandom(seed, p), 20)))
  expect(new Set(words).size).toBe(words.length)
})

test('the secure stream does not repeat when it refills', () => {
  expect(new Set(take(secureRandom(), 100)).size).toBeGreaterThan(97)
})

test('words that would favour low faces are drawn again', () => {
  // 2³² leaves 4 over when divided by 6.
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]
  expect(drawFace(() => words.shift(), 6)).toBe(6)
  expect(words).toEqual([])
})

test('a secure index goes round evenly with the words, and skips those that would not', () => {
  const firstWords = [0, 1, 2, 3, 4, 5, 6, 2 ** 32 - 1]
  const secure = vi.spyOn(crypto, 'getRandomValues')
  onTestFinished(() => secure.mockRestore())
  secure.mockImplementation((words) => words.fill(2).fill(firstWords.shift(), 0, 1))
  expect(take(() => drawSecureIndex(6), 8)).toEqual([0, 1, 2, 3, 4, 5, 0, 2])
})
