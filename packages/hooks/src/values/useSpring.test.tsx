import { createManualClock, spring } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { useLayoutEffect } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { useLiveValue, useSpring, useSpringStyle } from '.'
import { mountHook } from './testing/mountHook'

const JELLY = { stiffness: 120, damping: 2 }
const style = (width) => ({ width })
const exact = (trip) => spring({ from: 0, to: 300, ...JELLY, ...trip })
const mount = (options, target = 0, settings = {}) =>
  mountHook(({ to }) => useSpring(to, { ...JELLY, ...options }), { to: target }, settings)

describe('the exact curve', () => {
  test.each([30, 60, 144, 240])('at %d Hz', (rate) => {
    const { handle, clock, update } = mount()
    update({ to: 1 })
    clock.play(0.5, rate)
    expect(handle.get()).toBeCloseTo(0.631129, 6)
  })

  test('after a stall of a second, and ragged frames', () => {
    const { handle, clock } = mount()
    handle.set(300)
    for (const frame of [0.003, 1, 0.04, 0, 0.157]) clock.advance(frame)
    expect(handle.get()).toBeCloseTo(exact().at(1.2).value, 9)
  })

  test('with a mass of 0.01', () => {
    const { handle, clock } = mount({ mass: 0.01 })
    const errors = []
    handle.subscribe((value) => errors.push(value - exact({ mass: 0.01 }).at(clock.now()).value))
    handle.set(300)
    clock.finish()
    expect(errors.length).toBeGreaterThan(3)
    expect(Math.max(...errors.map(Math.abs))).toBe(0)
  })

  test('through a change of target between two frames', () => {
    const { handle, clock, update } = mount()
    update({ to: 300 })
    clock.advance(0.1)
    update({ to: -50 })
    const { value: from, velocity } = exact().at(0.1)
    expect([handle.get(), handle.velocity()]).toEqual([from, velocity])
    clock.advance(0.2)
    expect(handle.get()).toBeCloseTo(exact({ from, velocity, to: -50 }).at(0.2).value, 9)
  })
})

test('it starts at rest, then styles its element without rendering, and sleeps again', () => {
  const onRest = vi.fn()
  const { element, clock, update, renders } = mount({ style, onRest })
  expect([element.style.width, clock.idle]).toEqual(['0px', true])
  update({ to: 300 })
  const before = renders()
  clock.play(0.1)
  expect(Number.parseFloat(element.style.width)).toBeCloseTo(300 * 0.508649, 3)
  clock.finish()
  expect([element.style.width, renders(), onRest.mock.calls]).toEqual(['300px', before, [[300]]])
})

test.each([false, true])(
  'a target of 1, then 0, in one frame rests once, after the last style (reduced: %s)',
  async (reducedMotion) => {
    const widths = []
    const onRest = () => widths.push(view.element.style.width)
    const view = mount({ style, onRest, reducedMotion })
    const promises = [view.handle.set(1), view.handle.set(0)]
    view.clock.finish()
    expect(widths).toEqual(['0px'])
    expect(await Promise.all(promises)).toEqual([false, true])
  },
)

describe('the promise of set always settles', () => {
  test.each([
    ['stop', ({ handle }) => handle.stop()],
    ['jump', ({ handle }) => handle.jump(7)],
    ['unmount', ({ unmount }) => unmount()],
  ])('false on %s, with no frames or callbacks left', async (_, interrupt) => {
    const onRest = vi.fn()
    const view = mount({ onRest })
    const arrived = view.handle.set(300)
    view.clock.advance(0.1)
    interrupt(view)
    expect([await arrived, view.clock.idle, onRest.mock.calls]).toEqual([false, true, []])
  })

  test('true when it is already there, and false after unmounting', async () => {
    const { handle, clock, unmount } = mount()
    const arrived = handle.set(0)
    clock.finish()
    unmount()
    expect([await arrived, await handle.set(9), clock.idle]).toEqual([true, false, true])
  })

  test('true from a first effect that StrictMode runs twice', async () => {
    let arrived: Promise<boolean> | undefined
    const { clock, handle } = mountHook(() => {
      const value = useSpring(0)
      useLayoutEffect(() => {
        arrived ??= value.set(5)
      }, [value])
      return value
    })
    await Promise.resolve()
    clock.finish()
    expect([await arrived, handle.get()]).toEqual([true, 5])
  })
})

test('stop holds the value, and jump replaces it', () => {
  const { handle, clock } = mount()
  handle.set(300)
  clock.advance(0.1)
  handle.stop()
  expect([handle.get(), handle.velocity()]).toEqual([exact().at(0.1).value, 0])
  handle.jump(4)
  expect(handle.get()).toBe(4)
})

test('an impulse adds velocity, and keeps the target and the promise', async () => {
  const { handle, clock } = mount()
  const arrived = handle.set(300)
  clock.advance(0.1)
  handle.impulse(500)
  expect(handle.velocity()).toBeCloseTo(exact().at(0.1).velocity + 500, 9)
  clock.finish()
  expect([await arrived, handle.get()]).toEqual([true, 300])
})

test('a render with the same target undoes nothing, and brings the latest callbacks', () => {
  const [first, second] = [vi.fn(), vi.fn()]
  const view = mountHook(({ onRest }) => useSpring({ x: 0 }, { onRest }), { onRest: first })
  view.handle.set({ x: 5 })
  view.update({ onRest: second })
  view.clock.finish()
  expect([first.mock.calls, second.mock.calls]).toEqual([[], [[{ x: 5 }]]])
})

test('`from` animates on mount', () => {
  const { handle, clock } = mount({ from: 0 }, 300)
  expect(handle.get()).toBe(0)
  clock.advance(0.25)
  expect(handle.get()).toBe(exact().at(0.25).value)
})

test('delay and stagger start each item on the dot, even between frames', () => {
  const { handle, clock, update } = mount({ delay: 0.1, stagger: 0.15 }, [0, 0, 0])
  update({ to: [1, 1, 1] })
  clock.advance(0.35)
  expect(handle.get().map((value) => +value.toFixed(6))).toEqual([1.68413, 0.508649, 0])
})

test('during a delay it carries on, and a set without delay overtakes the waiting one', () => {
  const { handle, clock } = mount()
  handle.set(300)
  handle.set(-300, { delay: 1 })
  clock.advance(0.5)
  expect(handle.get()).toBe(exact().at(0.5).value)
  handle.set(8)
  clock.finish()
  expect(handle.get()).toBe(8)
})

test('keys move independently, and may come and go', () => {
  const { handle, clock, update } = mount({}, { x: 0, y: 0 })
  handle.set({ x: 300 })
  clock.advance(0.1)
  handle.jump({ y: 9 })
  clock.advance(0.1)
  expect(handle.get()).toEqual({ x: exact().at(0.2).value, y: 9 })
  update({ to: { x: 300, z: 2 } })
  expect(handle.get()).toEqual({ x: exact().at(0.2).value, z: 2 })
})

test('callbacks may redirect or stop it', () => {
  const onRest = vi.fn((value) => value === 1 && chained.handle.set(2))
  const chained = mount({ onRest })
  chained.handle.set(1)
  chained.clock.finish()
  expect(onRest.mock.calls).toEqual([[1], [2]])

  const reduced = mount({ reducedMotion: true, onChange: () => reduced.handle.set(3) })
  reduced.handle.set(1)
  expect(reduced.handle.get()).toBe(3)
})

test('bad input is named, and the move under way carries on', () => {
  const { handle, clock } = mount({}, { x: 0, y: 0 })
  handle.set({ x: 300 })
  expect(() => handle.set({ x: 1, y: Number.NaN })).toThrow('target.y must be a finite number')
  expect(() => handle.set({ z: 1 })).toThrow('target.z is not in')
  expect(() => handle.set({ x: 1 }, { delay: -1 })).toThrow('delay must be')
  expect(() => handle.impulse({ x: Infinity })).toThrow('impulse.x must be')
  clock.finish()
  expect(handle.get()).toEqual({ x: 300, y: 0 })
  expect(() => mount({ mass: 0 })).toThrow('mass must be')
  expect(() => mount({ from: Number.NaN })).toThrow('from must be')
  expect(() => mount({}, 'red')).toThrow('target must be a finite number; got "red"')
})

describe('the provider', () => {
  test('gives its spring to hooks that describe none', () => {
    const plain = mountHook(() => useSpring(1, { from: 0 }), {}, { spring: JELLY })
    const own = mount({ from: 0 }, 1, { spring: { duration: 9 } })
    for (const { clock, handle } of [plain, own]) {
      clock.advance(0.5)
      expect(handle.get()).toBeCloseTo(0.631129, 6)
    }
  })

  test('can slow time, or swap the clock, in mid-flight', () => {
    const { handle, clock, update } = mount({ from: 0 }, 1)
    clock.advance(0.1)
    update({ to: 1 }, { timeScale: 0.5 })
    clock.advance(0.3)
    expect(handle.get()).toBeCloseTo(1.68413, 6)
    const other = createManualClock()
    other.advance(77)
    update({ to: 1 }, { clock: other })
    other.advance(0.25)
    expect([handle.get(), clock.idle]).toEqual([expect.closeTo(0.631129, 6), true])
  })

  test('ends a move at once when reduced motion comes on', async () => {
    const { handle, clock, update } = mount({ damping: 0 })
    const arrived = handle.set(300)
    update({ to: 0 }, { reducedMotion: true })
    expect([handle.get(), clock.idle, await arrived]).toEqual([300, true, true])
  })
})

test('useLiveValue renders only when its selection changes', () => {
  const { handle, clock } = mount({ damping: 22 })
  const seen = []
  function Score() {
    seen.push(useLiveValue(handle, Math.round))
    return null
  }
  function Pair() {
    return useLiveValue(handle, (value) => ({ value })).value
  }
  render(<Score />)
  const { container } = render(<Pair />)
  handle.set(3)
  while (!clock.idle) act(() => clock.advance(1 / 60))
  expect([seen, container.textContent]).toEqual([[0, 1, 2, 3], '3'])
})

test('it renders on a server and hydrates cleanly', async () => {
  function Page() {
    const bar = useSpring(40, { style })
    const card = useSpringStyle({ x: 8, color: 'red' })
    return (
      <p ref={bar.ref} style={bar.style}>
        <b ref={card.ref} style={card.style}>
          {useLiveValue(bar)}
        </b>
      </p>
    )
  }
  const container = document.createElement('div')
  container.innerHTML = renderToString(<Page />)
  expect(container.innerHTML).toBe(
    '<p style="width:40px"><b style="color:red;transform:translateX(8px)">40</b></p>',
  )
  const complain = vi.spyOn(console, 'error')
  const root = await act(() => hydrateRoot(container, <Page />, { onRecoverableError: complain }))
  expect(complain).not.toHaveBeenCalled()
  act(() => root.unmount())
  complain.mockRestore()
})
