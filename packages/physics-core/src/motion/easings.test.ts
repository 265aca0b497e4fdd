import { expect, test } from 'vitest'
import { cubicBezier, easings } from '.'
import { draws } from './testing/draws'

const FAMILIES = 'Sine Quad Cubic Quart Quint Expo Circ Back Elastic Bounce'.split(' ')
const times = Array.from({ length: 1001 }, (_, index) => index / 1000)

test('all 31 curves have exact ends, and hold them outside 0 to 1', () => {
  expect(Object.keys(easings)).toHaveLength(31)
  for (const ease of Object.values(easings)) expect([-1, 0, 1, 2].map(ease)).toEqual([0, 0, 1, 1])
})

test.each(FAMILIES)('%s: Out mirrors In, and InOut mirrors itself', (name) => {
  for (const t of times) {
    expect(easings[`easeOut${name}`](t)).toBeCloseTo(1 - easings[`easeIn${name}`](1 - t), 12)
    expect(easings[`easeInOut${name}`](t)).toBeCloseTo(1 - easings[`easeInOut${name}`](1 - t), 12)
  }
})

test.each(FAMILIES.slice(0, 7))('%s only rises', (name) => {
  const values = times.map(easings[`easeInOut${name}`])
  expect(values).toEqual(values.toSorted((a, b) => a - b))
})

test.each([
  ['easeInSine', 2 / 3, 0.5],
  ['easeInQuad', 0.5, 1 / 4],
  ['easeInCubic', 0.5, 1 / 8],
  ['easeInQuart', 0.5, 1 / 16],
  ['easeInQuint', 0.5, 1 / 32],
  ['easeInExpo', 0.8, 0.25],
  ['easeInCirc', 0.6, 0.2],
  ['easeOutElastic', 0.15, 1 + 2 ** -1.5],
  ['easeInOutElastic', 0.5 + 0.225 / 2, 1 + 2 ** -3.25],
  ['easeOutBounce', 4 / 11, 1],
  ['easeOutBounce', 6 / 11, 3 / 4],
  ['easeOutBounce', 9 / 11, 15 / 16],
  ['easeOutBounce', 21 / 22, 63 / 64],
])('%s(%f) is the usual %f', (name, time, value) => {
  expect(easings[name](time)).toBeCloseTo(value, 12)
})

test.each(['easeOutBack', 'easeInOutBack'])('%s overshoots by a tenth', (name) => {
  expect(Math.max(...times.map(easings[name]))).toBeCloseTo(1.1, 3)
})

test('cubicBezier passes through the points of the Bézier curve', () => {
  const { between } = draws(1)
  const casteljau = (points, s) =>
    points.length === 1
      ? points[0]
      : casteljau(
          points.slice(1).map((point, index) => points[index] + (point - points[index]) * s),
          s,
        )
  for (let run = 0; run < 500; run++) {
    const [x1, x2, s] = [between(0, 1), between(0, 1), between(0, 1)]
    const [y1, y2] = [between(-2, 3), between(-2, 3)]
    const ease = cubicBezier(x1, y1, x2, y2)
    expect(ease(casteljau([0, x1, x2, 1], s))).toBeCloseTo(casteljau([0, y1, y2, 1], s), 9)
    expect([ease(0), ease(1)]).toEqual([0, 1])
  }
  expect(cubicBezier(1, 0, 0, 1)(0.5)).toBeCloseTo(0.5, 4)
})

test('cubicBezier names a bad argument', () => {
  expect(() => cubicBezier(0, 0, 1.2, 1)).toThrow('x2 must be a finite number from 0 to 1; got 1.2')
  expect(() => cubicBezier(0, Number.NaN, 1, 1)).toThrow('y1')
})
