import { twins } from '@pipkit/physics-core'
import { expect, test } from 'vitest'
import { useMotion } from '.'
import { mountHook } from './testing/mountHook'

const mount = (options, settings) => mountHook(({ to = 0 }) => useMotion(to, options), {}, settings)

test.each(Object.keys(twins).flatMap((name) => [name, { curve: name }]))(
  '%o turns back with its velocity, and rests on its target',
  (motion) => {
    const { handle, clock, update } = mount({ motion })
    update({ to: 100 })
    clock.play(0.2)
    const before = [handle.get(), handle.velocity()]
    expect(before[1]).not.toBe(0)
    update({ to: -20 })
    expect([handle.get(), handle.velocity()]).toEqual(before.map((one) => expect.closeTo(one, 6)))
    clock.finish()
    expect(handle.get()).toBe(-20)
  },
)

test('a curve rests on the frame at which its duration is up', () => {
  const { handle, clock } = mount({ motion: { curve: 'easeInQuad' } })
  clock.advance(0.1)
  handle.set(100)
  clock.advance(0.5)
  expect([handle.get(), clock.idle]).toEqual([100, true])
})

test("the provider's motion is the default, and a twin may keep its own constants", () => {
  const inherited = mount({ duration: 2 }, { motion: 'linear' })
  const own = mount({ motion: twins.linear }, { motion: 'easeOutBack' })
  const values = [inherited, own].map(({ handle, clock }) => {
    handle.set(1000)
    clock.advance(1)
    return handle.get()
  })
  expect(values).toEqual([expect.closeTo(500, 9), 300])
})

test('an unknown name fails on mount', () => {
  expect(() => mount({ motion: 'wobbly' })).toThrow('motion must be one of')
})
