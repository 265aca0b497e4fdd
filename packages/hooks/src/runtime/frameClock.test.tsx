import { createManualClock } from '@pipkit/physics-core'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../../../physics-core/src/testing/mistakes'
import { createScaledClock } from './createScaledClock'
import { frameClock } from './frameClock'

beforeEach(() => vi.useFakeTimers())
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

test('listeners share one frame, and the loop stops with the last of them', () => {
  const [first, second] = [vi.fn(), vi.fn()]
  const stopFirst = frameClock.subscribe(first)
  const timers = vi.getTimerCount()
  const stopSecond = frameClock.subscribe(second)
  expect(vi.getTimerCount()).toBe(timers)
  vi.advanceTimersByTime(1000)
  expect(first).toHaveBeenCalledTimes(62)
  expect(second.mock.calls).toEqual(first.mock.calls)
  stopFirst()
  stopSecond()
  expect(vi.getTimerCount()).toBe(0)
})

test('a timer stands in when a hidden tab gets no frames', () => {
  vi.stubGlobal('requestAnimationFrame', () => 1)
  vi.stubGlobal('cancelAnimationFrame', () => {})
  const onFrame = vi.fn()
  const stop = frameClock.subscribe(onFrame)
  vi.advanceTimersByTime(1000)
  stop()
  expect(onFrame).toHaveBeenCalledTimes(4)
})

test('a listener that comes during a frame waits for the next, and one that goes is not called', () => {
  const [late, leaving] = [vi.fn(), vi.fn()]
  let stopLate
  const stopFirst = frameClock.subscribe(() => {
    stopLate ??= frameClock.subscribe(late)
    stopLeaving()
  })
  const stopLeaving = frameClock.subscribe(leaving)
  vi.advanceTimersToNextFrame()
  expect(late).not.toHaveBeenCalled()
  vi.advanceTimersToNextFrame()
  expect(late).toHaveBeenCalledTimes(1)
  expect(leaving).not.toHaveBeenCalled()
  stopFirst()
  stopLate()
})

test('the loop stops when its last listener throws', () => {
  collectReports()
  frameClock.subscribe(fail)
  vi.advanceTimersToNextFrame()
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  ['frame', () => ({ clock: frameClock, draw: () => vi.advanceTimersToNextFrame() })],
  [
    'manual',
    () => {
      const clock = createManualClock()
      return { clock, draw: () => clock.advance(0.1) }
    },
  ],
  [
    'scaled',
    () => {
      const source = createManualClock()
      const clock = createScaledClock(source)
      function draw() {
        clock.setScale(0)
        clock.setScale(2)
        source.advance(0.1)
      }
      return { clock, draw }
    },
  ],
])('the %s clock reports and drops a listener that throws, and the others go on', (_, setUp) => {
  const reports = collectReports()
  const { clock, draw } = setUp()
  const later = vi.fn()
  clock.subscribe(fail)
  const stop = clock.subscribe(later)
  draw()
  draw()
  stop()
  expect([reports, later.mock.calls.length]).toEqual([[BROKEN], 2])
})

test('a new loop does not clear the timer of an old one', () => {
  frameClock.subscribe(() => {})()
  const clear = vi.spyOn(globalThis, 'clearTimeout')
  const stop = frameClock.subscribe(() => {})
  expect(clear.mock.calls.flat().filter(Boolean)).toEqual([])
  stop()
  clear.mockRestore()
})
