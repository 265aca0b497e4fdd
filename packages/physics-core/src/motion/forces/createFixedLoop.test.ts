import { expect, test, vi } from 'vitest'
import { createFixedLoop } from '..'
import { framePlans } from '../testing/draws'

test('a second is 120 steps however it is cut into frames', () => {
  for (const frames of framePlans()) {
    const update = vi.fn()
    const loop = createFixedLoop(update)
    for (const frame of frames) loop.advance(frame)
    expect(update.mock.calls).toEqual(Array(120).fill([1 / 120]))
  }
})

test('it reports how far into the next step time has gone, until reset', () => {
  const loop = createFixedLoop(() => {}, { step: 0.1 })
  expect(loop.advance(0.125)).toBeCloseTo(0.25, 12)
  loop.reset()
  expect(loop.advance(0.05)).toBeCloseTo(0.5, 12)
})

test('a stall is capped, and is not made up later', () => {
  const update = vi.fn()
  const loop = createFixedLoop(update)
  loop.advance(3600)
  loop.advance(1 / 120)
  expect(update).toHaveBeenCalledTimes(31)
})

test('refuses bad times', () => {
  expect(() => createFixedLoop(() => {}, { step: 0 })).toThrow('step must be')
  expect(() => createFixedLoop(() => {}, { step: 1e-12 })).toThrow('step must be at least')
  expect(() => createFixedLoop(() => {}).advance(Number.NaN)).toThrow('elapsed must be')
})
