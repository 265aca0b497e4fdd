import { expect, test, vi } from 'vitest'
import { useBounce } from '..'
import { mountHook } from '../testing/mountHook'

const mount = (options) => mountHook(() => useBounce(options))

test.each([2, 30, 240])('it drops on mount and reports each exact impact, at %d Hz', (rate) => {
  const [onBounce, onRest] = [vi.fn(), vi.fn()]
  const { clock, element } = mount({ from: 490, restitution: 0.5, onBounce, onRest })
  clock.play(0.5, rate)
  expect(element.style.transform).toBe('translateY(-367.5px) scale(1, 1)')
  clock.play(3, rate)
  expect(onBounce.mock.calls.flat()).toEqual([980, 490, 245, 122.5, 61.25, 30.625])
  expect([onRest.mock.calls.length, clock.idle]).toEqual([1, true])
})

test('a kick adds to its speed, and cannot push it through the floor', async () => {
  const { handle, clock } = mount()
  expect(clock.idle).toBe(true)
  const first = handle.kick(980)
  clock.advance(1)
  const second = handle.kick(980)
  clock.advance(1)
  expect(handle.get().height).toBeCloseTo(980, 9)
  clock.finish()
  handle.kick(-500)
  clock.advance(0.1)
  expect([await first, await second, handle.get().height]).toEqual([false, true, 0])
})

test('it squashes on impact, keeps its area, and recovers before it rests', () => {
  const { handle, clock } = mount({ from: 490, restitution: 0, squash: 0.5 })
  clock.advance(1)
  expect(handle.get()).toEqual({ height: 0, scaleX: 2, scaleY: 0.5 })
  clock.finish()
  expect(handle.get()).toEqual({ height: 0, scaleX: 1, scaleY: 1 })
})

test('stop holds it in the air, and drop lets go from there', () => {
  const { handle, clock } = mount()
  handle.drop(490)
  clock.advance(0.5)
  handle.stop()
  expect([handle.get().height, clock.idle]).toEqual([367.5, true])
  handle.drop()
  clock.advance(0.5)
  expect(handle.get().height).toBeCloseTo(245, 9)
})

test('a perfect bounce does not flood its callback after a long stall', () => {
  const onBounce = vi.fn()
  mount({ from: 1, restitution: 1, onBounce }).clock.advance(86_400)
  expect(onBounce).toHaveBeenCalledTimes(64)
})

test('reduced motion lands it at once, without impacts', () => {
  const onBounce = vi.fn()
  const { handle, clock, update } = mount({ from: 490, onBounce })
  update({}, { reducedMotion: true })
  expect([handle.get().height, clock.idle, onBounce.mock.calls]).toEqual([0, true, []])
})

test('bad input is named', () => {
  expect(() => mount({ restitution: 2 })).toThrow('restitution must be')
  expect(() => mount({ squash: 1 })).toThrow('squash must be')
  expect(() => mount().handle.drop(-1)).toThrow('height must be')
  expect(() => mount().handle.kick(Number.NaN)).toThrow('speed must be')
})
