import { act, cleanup } from '@testing-library/react'
import { afterEach, expect, test } from 'vitest'
import { cdp } from 'vitest/browser'
import { useBody, useBounce, useMotion, useSpring, useSpringStyle } from '../values'
import { mountHook } from '../values/testing/mountHook'

const prefer = (value) =>
  cdp().send('Emulation.setEmulatedMedia', {
    features: [{ name: 'prefers-reduced-motion', value }],
  })
afterEach(() => {
  cleanup()
  return prefer('')
})

test('when the user turns reduced motion on, hooks arrive with no time passing', async () => {
  await prefer('no-preference')
  const views = [
    () => useSpring(1, { from: 0 }),
    () => useMotion(1, { from: 0 }),
    () => useSpringStyle({ x: 1 }, { from: { x: 0 } }),
    () => useBounce({ from: 90 }),
    () => useBody({ position: 0, gravity: 980, floor: 90 }),
  ].map((useHook) => mountHook(useHook))
  const essential = mountHook(() => useSpring(1, { from: 0, reducedMotion: false }))
  expect(views.some(({ clock }) => clock.idle)).toBe(false)

  await act(async () => {
    const query = matchMedia('(prefers-reduced-motion: reduce)')
    const heard = new Promise((resolve) =>
      query.addEventListener('change', resolve, { once: true }),
    )
    await Promise.all([prefer('reduce'), heard])
  })
  expect(views.every(({ clock }) => clock.idle)).toBe(true)
  expect(views.map(({ handle }) => handle.get())).toMatchObject([
    1,
    1,
    { x: 1 },
    { height: 0 },
    { position: 90 },
  ])
  expect(essential.handle.get()).toBe(0)
})
