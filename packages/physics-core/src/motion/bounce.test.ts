import { expect, test } from 'vitest'
import { bounce } from '.'
import { draws } from './testing/draws'
import { expectSameState } from './testing/states'

/** Small steps, halved whenever one would pass the floor at 0. */
function stepThrough({ from, velocity, gravity, restitution }, seconds) {
  let [height, speed, left, step] = [from, velocity, seconds, 1e-3]
  const impacts = []
  while (left > 0) {
    const h = Math.min(step, left)
    const next = height + speed * h - (gravity * h * h) / 2
    if (next >= 0) [height, speed, left] = [next, speed - gravity * h, left - h]
    else if (step > 1e-14) step /= 2
    else {
      impacts.push({ time: seconds - left, speed: -speed })
      ;[speed, step] = [-speed * restitution, 1e-3]
    }
  }
  return { value: height, velocity: speed, impacts }
}

test('random bounces and their impacts match a stepped simulation, on both sides', () => {
  const { between } = draws(4)
  for (let run = 0; run < 150; run++) {
    const options = {
      from: between(1, 400),
      to: 0,
      velocity: between(-600, 600),
      gravity: between(300, 3000),
      restitution: between(0.1, 0.92),
    }
    const motion = bounce(options)
    const time = between(0, motion.duration)
    const expected = stepThrough(options, time)
    expectSameState(motion.at(time), expected)
    expect(motion.impactsBy(time)).toBe(expected.impacts.length)
    for (const [index, impact] of expected.impacts.entries()) {
      expect(motion.impact(index).time).toBeCloseTo(impact.time, 6)
      expect(motion.impact(index).speed).toBeCloseTo(impact.speed, 6)
    }
    const mirrored = bounce({ ...options, from: -options.from, velocity: -options.velocity })
    expect(mirrored.at(time).value).toBeCloseTo(-expected.value, 6)
  }
})

test('it ends on the floor, a little before the infinite series would', () => {
  const motion = bounce({ from: 490, to: 0 })
  expect(motion.duration).toBeGreaterThan(5.5)
  expect(motion.duration).toBeLessThan(1.7 / 0.3)
  expect(motion.at(motion.duration)).toEqual({ value: 0, velocity: 0 })
  expect(motion.at(motion.duration - 1e-9).value).toBeCloseTo(0, 6)
})

test('restitution 0 sticks, and 1 never rests', () => {
  const clay = bounce({ from: 490, to: 0, restitution: 0 })
  expect([clay.duration, clay.impactsBy(9), clay.at(0.5).value]).toEqual([1, 1, 367.5])
  const perfect = bounce({ from: 490, to: 0, restitution: 1 })
  expect(perfect.duration).toBe(Infinity)
  expect(perfect.at(2000).value).toBeCloseTo(490, 6)
})

test('from the floor, it takes off only if kicked', () => {
  expect(bounce({ from: 0, to: 0, velocity: 980 }).at(1).value).toBeCloseTo(490, 9)
  const still = bounce({ from: 0, to: 0, restitution: 1 })
  expect([still.duration, still.impactsBy(1)]).toEqual([0, 0])
})

test.each([
  ['restitution', 1.01],
  ['restitution', -0.1],
  ['gravity', 0],
  ['from', Number.NaN],
])('refuses %s = %s by name', (name, value) => {
  expect(() => bounce({ from: 1, to: 0, [name]: value })).toThrow(new RegExp(`^${name} must be`))
})
