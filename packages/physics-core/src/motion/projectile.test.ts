import { expect, test } from 'vitest'
import { projectile } from '.'
import { draws } from './testing/draws'
import { expectSameState, integrate } from './testing/states'

const level = { from: { x: 0, y: 0 }, to: { x: 400, y: 0 } }

test('it falls freely from its launch to exactly its target', () => {
  const { between } = draws(9)
  const point = () => ({ x: between(-500, 500), y: between(-500, 500) })
  for (let run = 0; run < 50; run++) {
    const [from, to, gravity] = [point(), point(), between(100, 3000)]
    const flight = projectile({ from, to, gravity, height: between(1, 300) })
    const time = flight.duration * (run ? between(0, 1) : 1 - 1e-12)
    const { position, velocity, angle } = flight.at(time)
    for (const [axis, pull] of Object.entries({ x: 0, y: gravity })) {
      const start = { value: from[axis], velocity: flight.at(0).velocity[axis] }
      const expected = integrate(() => pull, start, time, 10)
      expectSameState({ value: position[axis], velocity: velocity[axis] }, expected)
    }
    expect(angle).toBeCloseTo(Math.atan2(velocity.y, velocity.x), 12)
    expect(flight.at(flight.duration).position).toEqual(to)
    expect(flight.at(flight.duration - 1e-12).position.y).toBeCloseTo(to.y, 6)
  }
})

test('it peaks at its height, and stays at the angle it landed at', () => {
  const flight = projectile({ ...level, height: 100, duration: 2 })
  expect(flight.at(1).position).toEqual({ x: 200, y: -100 })
  expect(flight.at(5)).toMatchObject({ velocity: { x: 0, y: 0 }, angle: Math.PI / 4 })
})

test('a flat throw needs a duration', () => {
  expect(() => projectile({ ...level, height: 0 })).toThrow('height, without a duration, must')
  expect(projectile({ ...level, height: 0, duration: 1 }).at(0.5).position.x).toBe(200)
  expect(() => projectile({ ...level, to: { x: 1 }, height: 9 })).toThrow('to.y must be')
})
