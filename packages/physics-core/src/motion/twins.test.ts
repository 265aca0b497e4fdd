import { describe, expect, test } from 'vitest'
import { spring, twins } from '.'
import { draws } from './testing/draws'
import { expectSameState, integrate } from './testing/states'

const pull = (stiffness, damping, to) => (x, v) => stiffness * (to - x) - damping * v
const rest = { value: 0, velocity: 0 }

describe('each twin obeys its law of motion', () => {
  test.each([
    ['linear', 300, () => 0],
    ['easeInQuad', 0, () => 980],
    ['easeOutQuad', 400, (_, v) => -2 * v],
    ['easeInOutQuad', 0, pull(25, 10, 200)],
    ['easeInCubic', 0, (_x, _v, t) => 120 * t],
    ['easeOutCubic', 500, (_, v) => -0.003 * v * v],
    ['easeInOutCubic', 0, pull(50, 2 * Math.sqrt(50), 200)],
    ['easeOutBack', 0, pull(80, 6, 200)],
    ['easeOutElastic', 0, pull(120, 2, 200)],
    ['easeOutBounce', 0, () => 980],
  ])('%s, by default', (name, velocity, law) => {
    const motion = twins[name]({ from: 0, to: 200 })
    expectSameState(motion.at(0.5), integrate(law, { value: 0, velocity }, 0.5))
  })

  test.each([
    ['easeInBack', -220, 0.12, () => 420],
    ['easeInOutBack', -180, 0.1, pull(90, 5, 200)],
  ])('%s, by default', (name, windUp, seconds, law) => {
    const motion = twins[name]({ from: 0, to: 200 })
    const wound = integrate(() => windUp, rest, seconds)
    expectSameState(motion.at(seconds - 1e-12), wound)
    expectSameState(motion.at(0.5), integrate(law, wound, 0.5 - seconds))
  })

  test('with random constants', () => {
    const { between } = draws(6)
    for (let run = 0; run < 60; run++) {
      const [from, velocity, push] = [between(-99, 99), between(-600, 600), between(50, 2000)]
      const [drag, time, windUpTime] = [between(0.2, 4), between(0.3, 1.5), between(0, 0.3)]
      const start = { value: from, velocity }
      const check = (name, options, law) =>
        expectSameState(
          twins[name]({ from, velocity, ...options }).at(time),
          integrate(law, start, time),
        )
      check('linear', {}, () => 0)
      check('easeInQuad', { acceleration: push }, () => push)
      check('easeInCubic', { jerk: push }, (_x, _v, t) => push * t)
      check('easeOutQuad', { drag }, (_, v) => -drag * v)
      check('easeOutCubic', { drag: drag / 500 }, (_, v) => (-drag / 500) * v * Math.abs(v))

      const wound = integrate(() => push, { value: from, velocity: 0 }, windUpTime)
      const options = { from, to: -5000, windUp: push, windUpTime }
      const left = time - windUpTime
      const launched = twins.easeInBack({ ...options, acceleration: push })
      expectSameState(
        launched.at(time),
        integrate(() => -push, wound, left),
      )
      const sprung = twins.easeInOutBack({ ...options, stiffness: 40, damping: drag })
      expectSameState(sprung.at(time), integrate(pull(40, drag, -5000), wound, left))
    }
  })
})

test('without a target, linear drag coasts speed / drag and the others never rest', () => {
  expect(twins.easeOutQuad({ from: 10 }).at(99).value).toBe(210)
  for (const name of ['linear', 'easeInQuad', 'easeInCubic', 'easeOutCubic', 'easeInBack']) {
    expect(twins[name]({ from: 0 }).duration).toBe(Infinity)
  }
})

test('a spring retargeted at the same place carries on along the same path', () => {
  const first = twins.easeOutBack({ from: 0, to: 300 })
  const { value, velocity } = first.at(0.2)
  const second = spring({ from: value, velocity, to: 300, stiffness: 80, damping: 6 })
  expectSameState(second.at(0.3), first.at(0.5), 1e-9)
})

test('quadratic drag reaches a far target in reasonable time', () => {
  expect(twins.easeOutCubic({ from: 0, to: 3000 }).duration).toBeLessThan(40)
})

test.each(Object.keys(twins))('%s names a bad from, to or velocity', (name) => {
  for (const option of ['from', 'to', 'velocity']) {
    for (const bad of [Number.NaN, Infinity]) {
      expect(() => twins[name]({ from: 0, to: 9, [option]: bad })).toThrow(`${option} must be`)
    }
  }
})

test.each([
  ['linear', 'speed'],
  ['easeInQuad', 'acceleration'],
  ['easeOutQuad', 'drag'],
  ['easeInCubic', 'jerk'],
  ['easeOutCubic', 'drag'],
  ['easeInBack', 'windUp'],
  ['easeInOutBack', 'windUpTime'],
  ['easeOutElastic', 'mass'],
])('%s names a negative %s', (name, option) => {
  expect(() => twins[name]({ from: 0, to: 9, [option]: -1 })).toThrow(`${option} must be`)
})
