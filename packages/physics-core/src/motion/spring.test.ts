import { expect, test } from 'vitest'
import { spring } from '.'
import { SpringMotion } from './spring'
import { draws } from './testing/draws'
import { expectSameState, integrate } from './testing/states'

const unit = { from: 0, to: 1 }
const scan = (motion) =>
  Array.from({ length: 5000 }, (_, index) => (index / 5000) * motion.duration).map((time) => ({
    time,
    ...motion.at(time),
  }))

test.each([
  [25, 10, [0.090204, 0.355364, 0.712703, 0.959572], 0, 1.33],
  [50, 2 * Math.sqrt(50), [0.158279, 0.527504, 0.86782, 0.993145], 0, 0.94],
  [80, 6, [0.310111, 1.096518, 1.176583, 1.012055], 0.327, 1.55],
  [90, 5, [0.356548, 1.241554, 1.116563, 1.072987], 0.424, 1.8],
  [120, 2, [0.508649, 1.68413, 0.631129, 1.065511], 0.75, 4.39],
])('stiffness %d, damping %d matches the reference', (stiffness, damping, values, over, calm) => {
  const motion = spring({ ...unit, stiffness, damping })
  for (const [index, time] of [0.1, 0.25, 0.5, 1].entries()) {
    expect(Math.abs(motion.at(time).value - values[index])).toBeLessThan(1e-6)
  }
  const states = scan(motion)
  expect(Math.max(1, ...states.map(({ value }) => value)) - 1).toBeCloseTo(over, 3)
  expect(states.findLast(({ value }) => Math.abs(value - 1) > 0.01).time).toBeCloseTo(calm, 1.8)
})

test('random springs in every regime match numerical integration', () => {
  const { between, logBetween } = draws(2)
  const nearCritical = [0, 1e-15, -1e-15, 1e-12, -1e-12, 1e-8, -1e-8, 1e-4, -1e-4]
  for (let run = 0; run < 300; run++) {
    const [mass, stiffness] = [logBetween(0.01, 20), logBetween(1, 1000)]
    const ratio = run % 2 ? logBetween(0.05, 6) : 1 + nearCritical[run % nearCritical.length]
    const damping = 2 * ratio * Math.sqrt(stiffness * mass)
    const [from, to, velocity] = [between(-300, 300), between(-300, 300), between(-900, 900)]
    const motion = spring({ from, to, velocity, stiffness, damping, mass })
    const time = between(0, Math.min(motion.duration, 20 * Math.sqrt(mass / stiffness)))
    const force = (x, v) => (stiffness * (to - x) - damping * v) / mass
    expectSameState(motion.at(time), integrate(force, { value: from, velocity }, time, 20_000))
  }
})

test('it rests only when what is left could not be seen', () => {
  const { between, logBetween } = draws(3)
  for (let run = 0; run < 200; run++) {
    const options = { ...unit, stiffness: logBetween(1, 900), damping: logBetween(0.5, 200) }
    const motion = spring(options)
    const unrounded = spring({ ...options, precision: 1e-12 })
    expect(motion.at(motion.duration)).toEqual({ value: 1, velocity: 0 })
    const { value } = unrounded.at(motion.duration * between(1, 1.3))
    expect(Math.abs(value - 1)).toBeLessThanOrEqual(0.0005)
  }
})

test('a spring that is only played rests just when its duration says', () => {
  const { between, logBetween } = draws(4)
  for (let run = 0; run < 300; run++) {
    const trip = { from: between(-900, 900), to: between(-900, 900), velocity: between(-900, 900) }
    const settings = { stiffness: logBetween(1, 900), damping: logBetween(0.5, 200) }
    const played = new SpringMotion(trip, settings)
    const { duration } = spring({ ...trip, ...settings })
    const rest = { value: trip.to, velocity: 0 }
    expect(played.at(duration * between(0, 0.999))).not.toEqual(rest)
    expect(played.at(duration)).toEqual(rest)
    expect(played.at(duration * between(1.001, 9))).toEqual(rest)
  }
})

test('a spring is plain data, and still works when spread', () => {
  const motion = spring(unit)
  const copy = { ...motion }
  expect([copy.duration, copy.at(0.1)]).toEqual([motion.duration, motion.at(0.1)])
})

test('a heavily over-damped spring creeps at stiffness / damping', () => {
  const motion = spring({ ...unit, stiffness: 1, damping: 1e6, mass: 1e-6 })
  expect(motion.at(1e6).value).toBeCloseTo(1 - Math.exp(-1), 9)
  expect(motion.duration / 1e6).toBeCloseTo(Math.log(2000), 3)
})

test('without damping it swings for ever, and without a reason it does not start', () => {
  const motion = spring({ ...unit, stiffness: Math.PI ** 2, damping: 0 })
  expect(motion.duration).toBe(Infinity)
  expect(motion.at(1001).value).toBeCloseTo(2, 9)
  expect(spring({ from: 3, to: 3, damping: 0 }).duration).toBe(0)
})

test.each([
  [0, 1],
  [0.4, 0.6],
  [-0.5, 2],
])('bounce %d is a damping ratio of %d', (bounce, ratio) => {
  const natural = (2 * Math.PI) / 0.4
  const physical = spring({ ...unit, stiffness: natural ** 2, damping: 2 * ratio * natural })
  expectSameState(spring({ ...unit, duration: 0.4, bounce }).at(0.2), physical.at(0.2), 1e-12)
})

test('a sliver of a longer trip is over at once', () => {
  expect(spring({ from: 1e-6, to: 0, span: 1 }).duration).toBe(0)
})

test.each([
  ['mass', 0],
  ['mass', -1],
  ['stiffness', 0],
  ['damping', -1],
  ['damping', Number.NaN],
  ['from', undefined],
  ['to', Infinity],
  ['to', '5'],
  ['velocity', Number.NaN],
  ['duration', 0],
  ['bounce', 1.5],
  ['precision', 0],
])('refuses %s = %s by name', (name, value) => {
  expect(() => spring({ ...unit, [name]: value })).toThrow(new RegExp(`^${name} must be`))
})

test('refuses mixed settings, overflow, and a time that is not a number', () => {
  expect(() => spring({ ...unit, stiffness: 9, bounce: 0 })).toThrow('not both')
  expect(() => spring({ ...unit, stiffness: 1e300, mass: 1e-300 })).toThrow('over mass')
  expect(() => spring(unit).at(Number.NaN)).toThrow('time must be')
})
