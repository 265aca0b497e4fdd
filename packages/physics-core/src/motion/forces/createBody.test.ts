import { expect, test } from 'vitest'
import { bounce, createBody } from '..'
import { draws, framePlans } from '../testing/draws'
import { expectSameState, integrate } from '../testing/states'

function run(body, seconds) {
  for (let frame = 0; frame < Math.round(seconds * 60); frame++) body.advance(1 / 60)
  return body
}

test('random bodies match numerical integration on both axes', () => {
  const { between, logBetween } = draws(10)
  const vector = () => ({ x: between(-500, 500), y: between(-500, 500) })
  for (let index = 0; index < 100; index++) {
    const [mass, gravity, drag] = [logBetween(0.01, 50), between(-980, 980), logBetween(1e-9, 20)]
    const [position, velocity, force, added, impulse] = Array.from({ length: 5 }, vector)
    const body = createBody({ position, velocity, mass, gravity, drag, force })
    body.addForce(added)
    body.impulse(impulse)
    run(body, 1)
    for (const axis of ['x', 'y']) {
      const push = (force[axis] + added[axis]) / mass + (axis === 'y' ? gravity : 0)
      const start = { value: position[axis], velocity: velocity[axis] + impulse[axis] / mass }
      expectSameState(
        { value: body.position[axis], velocity: body.velocity[axis] },
        integrate((_, v) => push - drag * v, start, 1),
      )
    }
  }
})

test('frame rate changes nothing, bounces included', () => {
  const results = framePlans().map((frames) => {
    const body = createBody({ position: 0, gravity: 980, floor: 60, drag: 0.6, restitution: 0.8 })
    for (const frame of frames) body.advance(frame)
    return body
  })
  for (const body of results) {
    expect([body.position, body.velocity]).toEqual([results[0].position, results[0].velocity])
    expect(body.interpolated).toBeCloseTo(results[0].interpolated, 9)
  }
})

test('it is drawn at an even pace on a screen faster than its step', () => {
  const body = createBody({ position: 0, velocity: 144 })
  body.advance(1 / 120)
  for (let frame = 1; frame < 30; frame++) {
    body.advance(1 / 144)
    expect(body.interpolated).toBeCloseTo(frame, 9)
  }
})

test.each([1, -1])('it bounces like the closed form and rests, with gravity × %d', (down) => {
  const floor = 200 * down
  const body = createBody({ position: 0, gravity: 980 * down, floor, restitution: 0.7 })
  run(body, 2)
  const exact = bounce({ from: 0, to: floor })
  expectSameState({ value: body.position, velocity: body.velocity }, exact.at(2))
  expect(run(body, 2)).toMatchObject({ resting: true, interpolated: floor, velocity: 0 })
})

test('a perfect bounce keeps its energy', () => {
  const body = run(createBody({ position: 0, gravity: 980, floor: 100, restitution: 1 }), 60)
  expect(body.velocity ** 2 / 2 / 980 - body.position).toBeCloseTo(0, 6)
})

test('it lifts off only under more than its weight, until the force is removed', () => {
  const body = createBody({ position: 5, floor: 0, gravity: 100, mass: 2, force: -199 })
  expect(body).toMatchObject({ position: 0, resting: true })
  const remove = body.addForce(-3)
  expect(run(body, 1).position).toBeCloseTo(-0.5, 9)
  remove()
  expect(run(body, 20).resting).toBe(true)
})

test('pushed into the floor without gravity or bounce, it stops', () => {
  const body = createBody({ position: 0, velocity: 50, floor: 10, restitution: 0 })
  expect(run(body, 1)).toMatchObject({ position: 10, resting: true })
})

test('drag is a rate per second, and brings it to rest', () => {
  const body = createBody({ position: 0, velocity: 100, drag: 0.603 })
  expect(run(body, 1).velocity / 100).toBeCloseTo(0.99 ** 60, 4)
  expect(run(body, 20).resting).toBe(true)
})

test('bad input is named, and changes nothing', () => {
  const body = createBody({ position: { x: 1, y: 2 }, mass: 2 })
  expect(() => body.configure({ mass: 0 })).toThrow('mass must be')
  expect(() => body.configure({ restitution: 2 })).toThrow('restitution must be')
  expect(() => body.impulse({ x: 1, y: Number.NaN })).toThrow('impulse.y must be')
  expect(() => body.place({ x: 9, y: 9 }, 3)).toThrow('velocity must be { x, y }')
  body.impulse({ x: 4, y: 0 })
  expect(body).toMatchObject({ position: { x: 1, y: 2 }, velocity: { x: 2, y: 0 } })
})
