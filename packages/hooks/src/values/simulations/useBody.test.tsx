import { expect, test, vi } from 'vitest'
import { useBody } from '..'
import { mountHook } from '../testing/mountHook'

const mount = (options, settings) =>
  mountHook((props) => useBody({ position: 0, ...props }), options, settings)

test('it falls on mount without rendering, and sleeps on the floor', () => {
  const onRest = vi.fn()
  const { clock, handle, element, renders } = mount({ gravity: 980, floor: 200, onRest })
  const before = renders()
  clock.play(0.5)
  expect(handle.get().velocity).toBeCloseTo(490, 9)
  clock.finish()
  expect([element.style.transform, renders()]).toEqual(['translateY(200px)', before])
  expect(onRest.mock.calls).toEqual([[{ position: 200, velocity: 0 }]])
})

test('an impulse wakes it, and the time that it slept is not simulated', () => {
  const { clock, handle, element } = mount({ position: { x: 0, y: 0 }, mass: 4, drag: 2 })
  expect(clock.idle).toBe(true)
  clock.advance(100)
  handle.impulse({ x: 800, y: 0 })
  clock.play(1)
  expect(handle.get().velocity.x).toBeCloseTo(200 * Math.exp(-2), 9)
  clock.finish()
  expect(element.style.transform).toMatch(/^translate\(99\.99\d*px, 0px\)$/)
})

test('forces come from props and from addForce, and settings change in mid-flight', () => {
  const { clock, handle, update } = mount({ force: 10 })
  clock.play(1)
  update({ force: 10, mass: 2 })
  const remove = handle.addForce(30)
  clock.play(1)
  remove()
  update({})
  clock.play(1)
  expect(handle.get().velocity).toBeCloseTo(30, 9)
})

test('reduced motion skips to where it rests', () => {
  const { clock, handle, update } = mount({ gravity: 980, floor: 200 })
  clock.play(0.1)
  update({ gravity: 980, floor: 200 }, { reducedMotion: true })
  expect([handle.get().position, clock.idle]).toEqual([200, true])
})

test('reduced motion pauses a body that would never rest, until it is turned off', () => {
  const { clock, handle, update } = mount({ velocity: 100 }, { reducedMotion: true })
  clock.play(1)
  expect([handle.get().position, clock.idle]).toEqual([0, true])
  update({ velocity: 100 }, { reducedMotion: false })
  clock.play(1)
  expect(handle.get().position).toBeCloseTo(100 - 100 / 120, 9)
})

test('unmounting leaves no frames', () => {
  const { clock, unmount } = mount({ velocity: 1 })
  expect(clock.idle).toBe(false)
  unmount()
  expect(clock.idle).toBe(true)
})
