import { expect, test } from 'vitest'
import { createMover } from '..'
import { draws, framePlans } from '../testing/draws'

function hold(mover, input, seconds) {
  mover.setInput(input)
  for (let frame = 0; frame < Math.round(seconds * 60); frame++) mover.advance(1 / 60)
  return mover
}

test('time to top speed, top speed and stopping distance follow their formulas', () => {
  const { between } = draws(11)
  for (let run = 0; run < 100; run++) {
    const [acceleration, friction] = [between(400, 5000), between(400, 5000)]
    const [maxSpeed, way] = [between(20, 700), run % 2 ? 1 : -1]
    const mover = hold(createMover({ position: 0, acceleration, friction, maxSpeed }), way, 2)
    const released = way * maxSpeed * (2 - maxSpeed / acceleration / 2)
    const slide = maxSpeed ** 2 / (2 * friction)
    expect(mover.velocity).toBe(way * maxSpeed)
    expect(mover.position).toBeCloseTo(released, 6)
    expect(mover.stoppingDistance).toBeCloseTo(slide, 9)
    let slowest = Infinity
    for (let frame = 0; frame < 120; frame++) {
      slowest = Math.min(slowest, way * hold(mover, 0, 1 / 60).velocity)
    }
    expect(Math.abs(slowest)).toBe(0)
    expect(mover).toMatchObject({ velocity: 0, resting: true, stoppingDistance: 0 })
    expect(mover.position).toBeCloseTo(released + way * slide, 6)
  }
})

test('a diagonal is no faster, and half a stick is half the speed', () => {
  const mover = createMover({ position: { x: 0, y: 0 } })
  const { x, y } = hold(mover, { x: 1, y: -1 }, 1).velocity
  expect(Math.hypot(x, y)).toBeCloseTo(300, 9)
  expect(hold(mover, { x: 0, y: 0.5 }, 1).velocity).toEqual({ x: 0, y: 150 })
})

test('frame rate changes nothing', () => {
  const ends = framePlans().map((frames) => {
    const mover = createMover({ position: { x: 0, y: 0 }, friction: 200 })
    for (const input of [
      { x: 1, y: 0 },
      { x: -1, y: 1 },
      { x: 0, y: 0 },
    ]) {
      mover.setInput(input)
      for (const frame of frames) mover.advance(frame)
    }
    return mover.position
  })
  expect(ends).toEqual(ends.map(() => ends[0]))
})

test.each([1, -1])('whole pixels: 10 px/s moves 10 px in a second, direction %d', (way) => {
  const options = { position: 0, velocity: 10 * way, maxSpeed: 10, wholePixels: true }
  const mover = createMover(options)
  for (let frame = 0; frame < 60; frame++) {
    expect(Number.isInteger(hold(mover, way, 1 / 60).interpolated)).toBe(true)
  }
  expect(mover.position).toBe(10 * way)
  expect(hold(createMover({ ...options, carryFraction: false }), way, 1).position).toBe(0)
})

test('it stops at a wall, and follows a wall that moves in', () => {
  const mover = hold(createMover({ position: 0, bounds: { min: 0, max: 50 } }), 1, 1)
  expect(mover).toMatchObject({ position: 50, velocity: 0 })
  mover.configure({ bounds: { min: 0, max: 20 } })
  expect(mover.interpolated).toBe(20)
})

test('along a wall, it keeps the speed that its input asks for on that axis', () => {
  const bounds = { min: { x: 0, y: 0 }, max: { x: 9999, y: 0 } }
  const mover = hold(createMover({ position: { x: 0, y: 0 }, bounds }), { x: 1, y: 1 }, 2)
  expect(mover.velocity.x).toBeCloseTo(300 * Math.SQRT1_2, 1)
})

test('without friction it never rests', () => {
  const mover = hold(createMover({ position: 0, velocity: 5, friction: 0 }), 0, 2)
  expect(mover).toMatchObject({ velocity: 5, resting: false, stoppingDistance: Infinity })
})

test.each([
  ['acceleration', 0],
  ['maxSpeed', Infinity],
  ['friction', -1],
  ['position', Number.NaN],
  ['bounds', { min: 2, max: 1 }],
])('refuses a bad %s by name', (name, value) => {
  expect(() => createMover({ position: 0, [name]: value })).toThrow(new RegExp(`^${name}`))
})
