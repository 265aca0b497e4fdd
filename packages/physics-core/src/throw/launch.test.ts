import { describe, expect, test } from 'vitest'
import { length, subtract } from '../math/vector'
import { roll } from '../roll'
import { faultsAtRest, mixedDice, overlap, placedAt } from '../testing/inspect'
import { simulate } from './simulate'

const seeds = [...Array(40).keys()]
const MOMENT = 1 / 120

/** A body's first place and its velocity over the floor, as [x, z]. */
function start({ poseAt }, body) {
  const [x, , z] = poseAt(body, 0).position
  const [vx, , vz] = subtract(poseAt(body, MOMENT).position, poseAt(body, 0).position)
  return { place: [x, z], velocity: [vx / MOMENT, vz / MOMENT] }
}

describe('from', () => {
  test.each([
    ['left', 0, -1],
    ['right', 0, 1],
    ['near', 1, 1],
    ['far', 1, -1],
  ])('%s starts on that side and throws away from it', (from, axis, side) => {
    for (const seed of seeds) {
      const trajectory = simulate(roll('2d6', { seed }), { from })
      for (const body of [0, 1]) {
        const { place, velocity } = start(trajectory, body)
        expect(place[axis] * side).toBeGreaterThanOrEqual(0)
        expect(-velocity[axis] * side).toBeGreaterThan(Math.abs(velocity[1 - axis]))
      }
    }
  })

  test('both alternates between left and right', () => {
    const trajectory = simulate(roll('5d6', { seed: 1 }), { from: 'both' })
    const starts = [0, 1, 2, 3, 4].map((body) => start(trajectory, body))
    expect(starts.map(({ place }) => Math.sign(place[0]))).toEqual([-1, 1, -1, 1, -1])
    expect(starts.map(({ velocity }) => Math.sign(velocity[0]))).toEqual([1, -1, 1, -1, 1])
  })

  test.each(['2d6', '2d20', 'd4+d10'])('both makes %s collide nine times in ten', (notation) => {
    const collided = seeds.filter((seed) =>
      simulate(roll(notation, { seed }), { from: 'both' }).impacts.some(
        ({ against }) => against === 'die',
      ),
    )
    expect(collided.length).toBeGreaterThanOrEqual(36)
  })

  test.each([
    [1, 2, 2],
    [4, 2, 7.4],
    [9, 5.55, 5.55],
    [12, 7.4, 5.55],
  ])('both starts %i dice apart in a full tray of %f × %f', (count, width, depth) => {
    const options = { from: 'both', tray: { width, depth } }
    const trajectory = simulate(roll(mixedDice(count), { seed: 1 }), options)
    const solids = trajectory.bodies.map((_, body) => placedAt(trajectory, body, 0))
    expect(solids.some((a, at) => solids.slice(0, at).some((b) => overlap(a, b)))).toBe(false)
    expect(faultsAtRest(trajectory)).toEqual([])
  })

  test("gives way to a roll's flick", () => {
    const flicked = roll('2d6', { seed: 1, flick: { x: 0, z: 1 } })
    for (const from of ['near', 'both']) {
      expect(simulate(flicked, { from }).impacts).toEqual(simulate(flicked).impacts)
    }
  })

  test.each(['top', null, 1])('refuses %j', (from) => {
    expect(() => simulate(roll('d6'), { from })).toThrow(
      expect.objectContaining({
        code: 'invalid-option',
        message: expect.stringMatching(/from must be one of left, right, near, far, both/),
      }),
    )
  })
})

describe('a flick', () => {
  const velocityOf = (flick, seed) => start(simulate(roll('d6', { seed, flick })), 0).velocity

  test.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0.6, -0.8],
  ])('towards %f, %f sends the die within 15° of that way', (x, z) => {
    for (const seed of seeds) {
      const [vx, vz] = velocityOf({ x, z }, seed)
      expect((vx * x + vz * z) / length([vx, 0, vz])).toBeGreaterThan(Math.cos(Math.PI / 12))
    }
  })

  test('sets the speed by its length, up to twice the usual', () => {
    const [usual, ...others] = [1, 0.25, 2, 50].map((x) => velocityOf({ x, z: 0 }, 1)[0])
    expect(others.map((speed) => (speed / usual).toFixed(2))).toEqual(['0.25', '2.00', '2.00'])
  })
})

test('every die is thrown in a long tray one die wide', () => {
  const trajectory = simulate(roll('200d6', { seed: 1 }), { tray: { width: 2, depth: 900 } })
  expect(faultsAtRest(trajectory)).toEqual([])
})

test('a flick leaves from where it was let go, or from the nearest place in the tray', () => {
  const startOf = (at) => {
    const { poseAt } = simulate(roll('d6', { seed: 1, flick: { x: 1, z: 0, at } }), {
      tray: { width: 16, depth: 12 },
    })
    return poseAt(0, 0).position
  }
  for (const at of [
    [5, -4],
    [-5, 4],
    [0, 0],
  ]) {
    const [x, , z] = startOf(at)
    expect(Math.hypot(x - at[0], z - at[1])).toBeLessThan(3)
  }
  expect(startOf([90, 0])[0]).toBeGreaterThan(4)
  expect(Math.abs(startOf([1e308, -1e308])[0])).toBeLessThan(8)
  expect(() => startOf([1])).toThrow(/flick must be .*finite numbers/)
})

describe('hundreds of dice', () => {
  /** The share of dice in each quarter of the tray's width, from the left. */
  function sharesAt({ bodies, tray, poseAt }, time) {
    const shares = [0, 0, 0, 0]
    for (const body of bodies.keys()) {
      shares[Math.floor(4 * (poseAt(body, time).position[0] / tray.width + 0.5))] +=
        1 / bodies.length
    }
    return shares
  }

  test('come to rest all over the default tray', () => {
    const trajectory = simulate(roll(mixedDice(500), { seed: 1 }), { from: 'left' })
    const shares = sharesAt(trajectory, Infinity)
    expect(Math.min(...shares)).toBeGreaterThan(0.1)
    expect(Math.max(...shares)).toBeLessThan(0.4)
  })

  test('start clear of the far wall in a crowded tray, where they would heap up against it', () => {
    const tray = { width: 32, depth: 28 }
    const trajectory = simulate(roll(mixedDice(200), { seed: 1 }), { from: 'left', tray })
    expect(sharesAt(trajectory, 0)[3]).toBeLessThan(0.05)
  })
})
