import { expect, test, vi } from 'vitest'
import { createManualClock } from '.'

test('advance draws one frame, and play draws as a screen would', () => {
  const clock = createManualClock()
  const frames = []
  clock.subscribe((now) => frames.push(now))
  clock.advance(1)
  clock.play(0.625, 4)
  expect(frames).toEqual([1, 1.25, 1.5, 1.625])
})

test('finish runs until nobody is listening, and gives up on what never rests', () => {
  const clock = createManualClock()
  const stop = clock.subscribe((now) => now > 2 && stop())
  clock.finish()
  expect(clock.idle).toBe(true)
  expect(clock.now()).toBeCloseTo(2, 1)
  clock.subscribe(() => {})
  expect(() => clock.finish()).toThrow('still animating')
})

test('a listener removed during a frame is not called in it', () => {
  const clock = createManualClock()
  const second = vi.fn()
  clock.subscribe(() => stop())
  const stop = clock.subscribe(second)
  clock.advance(1)
  expect(second).not.toHaveBeenCalled()
})

test('refuses bad times', () => {
  const clock = createManualClock()
  expect(() => clock.advance(-1)).toThrow('seconds must be')
  expect(() => clock.play(1, 0)).toThrow('frameRate must be')
  expect(() => clock.play(1e9)).toThrow('seconds × frameRate must be')
  expect(clock.now()).toBe(0)
})
