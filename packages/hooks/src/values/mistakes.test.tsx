import { spring } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { useEffect, useState } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import {
  BROKEN,
  collectLogs,
  collectReports,
  fail,
} from '../../../physics-core/src/testing/mistakes'
import { useBody, useBounce, useMotion, useMover, useSpring, useSpringStyle } from '.'
import { mountHook } from './testing/mountHook'

/** Each hook, and a way to set it moving. */
const HOOKS = {
  useSpring: [(options) => useSpring(0, options), (live) => live.set(100)],
  useMotion: [(options) => useMotion(0, options), (live) => live.set(100)],
  useSpringStyle: [(options) => useSpringStyle({ x: 0 }, options), (live) => live.set({ x: 100 })],
  useBounce: [(options) => useBounce(options), (live) => live.drop(100)],
  useBody: [
    (options) => useBody({ position: 0, drag: 5, ...options }),
    (live) => live.impulse(100),
  ],
  useMover: [(options) => useMover({ position: 0, ...options }), (live) => live.place(0, 100)],
}

const MOTIONS = {
  model: fail,
  'model’s motion': () => ({ duration: 1, at: fail }),
  curve: { curve: fail },
  'motion used as a curve': { duration: 1, at: fail },
}

/** A hook with `options`, and a healthy spring that comes after it in every frame. */
function mountBeside(hook, options, reducedMotion) {
  const [useHook, start] = HOOKS[hook]
  const mounted = mountHook(
    () => ({ ...useHook(options), healthy: useSpring(0) }),
    {},
    { reducedMotion },
  )
  async function run() {
    const outcome = start(mounted.handle)
    const healthy = mounted.handle.healthy.set(1)
    mounted.update({})
    await act(async () => mounted.clock.finish())
    mounted.update({})
    expect([await healthy, mounted.handle.healthy.get()]).toEqual([true, 1])
    return outcome
  }
  return { ...mounted, run }
}

describe.each([false, true])('what throws is reported once (reduced: %s)', (reducedMotion) => {
  const callbacks = Object.keys(HOOKS)
    .flatMap((hook) => ['style', 'onChange', 'onRest', 'subscribe'].map((name) => [hook, name]))
    .filter(([hook, name]) => hook !== 'useSpringStyle' || name !== 'style')
  // There are no impacts under reduced motion.
  if (!reducedMotion) callbacks.push(['useBounce', 'onBounce'])

  test.each(callbacks)('%s: %s', async (hook, name) => {
    const reports = collectReports()
    const { handle, run } = mountBeside(
      hook,
      name === 'subscribe' ? {} : { [name]: fail },
      reducedMotion,
    )
    if (name === 'subscribe') handle.subscribe(fail)
    const outcome = await run()
    expect(reports).toEqual([BROKEN])
    const hasPromise = hook !== 'useBody' && hook !== 'useMover'
    expect(outcome).toBe(hasPromise ? name === 'onRest' : undefined)
  })

  const motions = ['useMotion', 'useSpringStyle'].flatMap((hook) =>
    Object.keys(MOTIONS).map((kind) => [hook, kind]),
  )
  test.each(motions)('%s: a %s', async (hook, kind) => {
    const reports = collectReports()
    const { run } = mountBeside(hook, { motion: MOTIONS[kind] }, reducedMotion)
    // Reduced motion plans a move, but never follows it.
    const isCalled = !reducedMotion || kind === 'model'
    expect([await run(), reports]).toEqual(isCalled ? [false, [BROKEN]] : [true, []])
  })

  test('a model that fails on a rendered target leaves the page standing', () => {
    const reports = collectReports()
    const useHook = ({ to }) => useMotion(to, { motion: fail })
    const { update, element, clock, handle } = mountHook(useHook, { to: 0 }, { reducedMotion })
    update({ to: 5 })
    clock.finish()
    expect([reports, element.isConnected, handle.get()]).toEqual([[BROKEN], true, 0])
  })

  test('a loop that awaits failing moves takes a frame for each', async () => {
    collectReports()
    const { handle, clock } = mountHook(() => useMotion(0, { motion: fail }), {}, { reducedMotion })
    const onSettled = vi.fn()
    handle.set(1).then(onSettled)
    await act(async () => {})
    expect(onSettled).not.toHaveBeenCalled()
    await act(async () => clock.advance(0.01))
    expect(onSettled.mock.calls).toEqual([[false]])
  })
})

test('it stops where it failed, and moves again once the callback is mended', async () => {
  const reports = collectReports()
  const onRest = vi.fn()
  const { handle, clock, update, element } = mountHook(
    ({ onChange }) => useSpring(0, { onChange, onRest, style: (left) => ({ left }) }),
    { onChange: (value) => value > 50 && fail() },
  )
  handle.set(100)
  clock.finish()
  expect(handle.get()).toBeGreaterThan(50)
  expect(handle.get()).toBeLessThan(60)
  expect([element.style.left, handle.velocity()]).toEqual([`${handle.get()}px`, 0])
  expect(onRest).not.toHaveBeenCalled()

  update({})
  const rested = handle.set(100)
  clock.finish()
  expect([await rested, onRest.mock.calls]).toEqual([true, [[100]]])
  update({ onChange: fail })
  handle.jump(0)
  expect(reports).toEqual([BROKEN, BROKEN])
})

test.each([['set', { x: 5 }], ['jump', { y: 5 }], ['impulse', { x: 5 }], ['stop'], ['velocity']])(
  '%s survives a motion that has begun to throw',
  async (method, argument) => {
    const reports = collectReports()
    let isBroken = false
    const motion = (trip) => ({
      get duration() {
        return isBroken ? fail() : 1
      },
      at: (time) => (isBroken ? fail() : spring(trip).at(time)),
    })
    const { handle, clock } = mountHook(() => useMotion({ x: 0, y: 0 }, { motion }))
    const rested = handle.set({ x: 100 })
    clock.advance(0.1)
    const { x } = handle.get()
    isBroken = true
    handle[method](argument)
    clock.finish()
    expect([await rested, handle.get().x, reports]).toEqual([false, x, [BROKEN]])
  },
)

test('a loop of awaited moves that outlives its component lets timers run', async () => {
  const { handle, unmount } = mountHook(() => useSpring(0))
  unmount()
  let hasTimerFired = false
  setTimeout(() => {
    hasTimerFired = true
  })
  for (let move = 0; move < 3; move++) expect(await handle.set(move)).toBe(false)
  expect(hasTimerFired).toBe(true)
})

test('the other listeners still hear the value that one failed on', () => {
  collectReports()
  const onChange = vi.fn()
  const { handle } = mountHook(() => useSpring(0, { onChange }))
  handle.subscribe(fail)
  handle.jump(7)
  expect(onChange.mock.calls).toEqual([[7]])
})

test('listeners that set each other off without end overflow the stack once', () => {
  const reports = collectReports()
  const { handle } = mountHook(() => useSpring(0))
  handle.subscribe((value) => handle.jump(value + 1))
  handle.subscribe((value) => handle.jump(value + 2))
  handle.jump(1)
  expect(reports).toEqual([expect.any(RangeError)])
})

test('an app that renders on every report does not loop on a style that throws', () => {
  function App() {
    const [count, setCount] = useState(0)
    useEffect(() => void vi.stubGlobal('reportError', () => setCount((now) => now + 1)), [])
    return <Box isBroken={useMounted()} count={count} />
  }
  function useMounted() {
    const [isMounted, setMounted] = useState(false)
    useEffect(() => setMounted(true), [])
    return isMounted
  }
  function Box({ isBroken, count }) {
    const { ref } = useSpring(0, { style: (left) => (isBroken ? left.no.such : { left }) })
    return <p ref={ref}>{count}</p>
  }
  collectReports()
  expect(render(<App />).container.textContent).toBe('1')
})

test('a server sends the element of a style that throws, unstyled', () => {
  const Box = () => <p style={useSpring(0, { style: fail }).style} />
  expect(renderToString(<Box />)).toBe('<p></p>')
})

describe('an unknown option is warned of once', () => {
  test.each(Object.keys(HOOKS))('by %s', (hook) => {
    const warnings = collectLogs('warn')
    mountBeside(hook, { onrest() {}, onChange() {}, reducedMotion: false }).update({})
    expect(warnings).toEqual([
      `Pipkit: ${hook} has no option "onrest", so it is ignored. Did you mean "onRest"?`,
    ])
  })

  test('by set, and in the provider’s spring', () => {
    const warnings = collectLogs('warn')
    mountHook(() => useSpring(0), {}, { spring: { stifness: 1 } }).handle.set(1, { dealy: 1 })
    expect(warnings).toEqual([
      expect.stringContaining('"stiffness"?'),
      expect.stringContaining('"delay"?'),
    ])
  })
})
