import { expect, test } from 'vitest'
import { aim, spring, toCssEasing, twins } from '.'
import { easings } from './easings'
import { draws } from './testing/draws'

const parse = (easing) =>
  [...easing.matchAll(/(-?[\d.]+) ([\d.]+)%/g)].map(([, value, time]) => [time / 100, +value])

/** The largest gap between the CSS and the motion, as a share of the keyframes' distance. */
function worstError(motion, keyframes) {
  const { easing, duration, from, to } = toCssEasing(motion, keyframes)
  const stops = parse(easing)
  let [worst, next] = [0, 1]
  for (let index = 0; index <= 10_007; index++) {
    const time = index / 10_007
    while (stops[next][0] < time) next++
    const [[t0, p0], [t1, p1]] = [stops[next - 1], stops[next]]
    const exact = (motion.at(time * duration).value - from) / (to - from)
    worst = Math.max(worst, Math.abs(p0 + ((p1 - p0) * (time - t0)) / (t1 - t0) - exact))
  }
  return worst
}

test.each([
  ...Object.keys(twins).map((twin) => ({ twin })),
  ...Object.keys(easings).map((curve) => ({ curve })),
])('%o is within 0.1%, in few points', (spec) => {
  const motion = aim(spec, { from: 20, to: -280 })
  expect(worstError(motion)).toBeLessThan(0.001)
  const limit = { easeOutElastic: 240, easeOutBounce: 130 }[spec.twin] ?? 100
  expect(parse(toCssEasing(motion).easing).length).toBeLessThan(limit)
})

test('so are interrupted motions between fixed keyframes', () => {
  const { between } = draws(8)
  for (const name of Object.keys(twins)) {
    for (let run = 0; run < 8; run++) {
      const trip = { from: between(0, 1.2), to: run % 2, velocity: between(-9, 9), span: 1 }
      expect(worstError(aim(name, trip, 0.25), { from: 0, to: 1 })).toBeLessThan(0.001)
    }
  }
})

test('no small hop hides between two samples', () => {
  const { between } = draws(12)
  for (let run = 0; run < 150; run++) {
    const options = { velocity: between(-60, 60), restitution: between(0.5, 0.97) }
    expect(worstError(twins.easeOutBounce({ from: 1, to: 0, ...options }))).toBeLessThan(0.001)
  }
})

test('a straight line needs two points', () => {
  expect(toCssEasing(twins.linear({ from: 0, to: 600 }))).toEqual({
    easing: 'linear(0 0%, 1 100%)',
    duration: 2,
    from: 0,
    to: 600,
  })
})

test('a kick that ends where it began gets keyframes that can show it', () => {
  expect(worstError(spring({ from: 5, to: 5, velocity: 300, bounce: 0.6 }))).toBeLessThan(0.001)
})

test('a motion with nothing to do is still valid CSS', () => {
  const still = spring({ from: 1, to: 1 })
  expect(toCssEasing(still, { from: 0, to: 1 }).easing).toBe('linear(1 0%, 1 100%)')
  expect(toCssEasing(still).easing).toBe('linear(0 0%, 0 100%)')
})

test('refuses what CSS cannot hold', () => {
  expect(() => toCssEasing(spring({ from: 0, to: 1, damping: 0 }))).toThrow(/duration.*Infinity/)
  expect(() => toCssEasing(spring({ from: 0, to: 1, damping: 1e-4 }))).toThrow('swings too often')
})
