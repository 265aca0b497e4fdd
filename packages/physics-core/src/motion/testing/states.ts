import { expect } from 'vitest'

export function expectSameState(actual, expected, tolerance = 1e-6) {
  expect(Math.abs(actual.value - expected.value)).toBeLessThan(tolerance)
  expect(Math.abs(actual.velocity - expected.velocity)).toBeLessThan(tolerance)
}

/** Runge–Kutta 4 for x'' = acceleration(x, v, t). It shares nothing with the closed forms. */
export function integrate(acceleration, start, seconds, steps = 4000) {
  let { value: x, velocity: v } = start
  const h = seconds / steps
  for (let index = 0; index < steps; index++) {
    const t = index * h
    const a1 = acceleration(x, v, t)
    const v2 = v + (h / 2) * a1
    const a2 = acceleration(x + (h / 2) * v, v2, t + h / 2)
    const v3 = v + (h / 2) * a2
    const a3 = acceleration(x + (h / 2) * v2, v3, t + h / 2)
    const v4 = v + h * a3
    const a4 = acceleration(x + h * v3, v4, t + h)
    x += (h / 6) * (v + 2 * v2 + 2 * v3 + v4)
    v += (h / 6) * (a1 + 2 * a2 + 2 * a3 + a4)
  }
  return { value: x, velocity: v }
}
