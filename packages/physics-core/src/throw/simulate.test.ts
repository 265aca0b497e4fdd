import { describe, expect, test } from 'vitest'
import { length, subtract } from '../math/vector'
import { drawBetween, drawFace } from '../random/Random'
import { seededRandom } from '../random/seededRandom'
import { roll } from '../roll'
import { readTopFace } from '../solids/reading'
import { faultsAtRest, mixedDice, overlap, placedAt } from '../testing/inspect'
import { simulate } from './simulate'

const range = (count) => [...Array(count).keys()]
const shown = ({ bodies, poseAt, duration }) =>
  bodies.map(
    ({ shape, labels }, body) => labels[readTopFace(shape, poseAt(body, duration).quaternion) - 1],
  )

/** The furthest that any corner moves in a 240th of a second. */
function largestMove(trajectory) {
  let largest = 0
  for (const body of trajectory.bodies.keys()) {
    let before = placedAt(trajectory, body, 0).corners
    for (let time = 1 / 240; time < trajectory.duration + 0.01; time += 1 / 240) {
      const { corners } = placedAt(trajectory, body, time)
      largest = Math.max(
        largest,
        ...corners.map((corner, at) => length(subtract(corner, before[at]))),
      )
      before = corners
    }
  }
  return largest
}

describe('every roll ends readable', () => {
  test.each([4, 6, 8, 10, 12, 20, 100])('d%i, one to twelve at a time', (sides) => {
    for (const seed of range(48)) {
      expect(faultsAtRest(simulate(roll(`${(seed % 12) + 1}d${sides}`, { seed })))).toEqual([])
    }
  })

  test('in any tray, with any physics', () => {
    for (const seed of range(250)) {
      const random = seededRandom(seed, 'settings')
      // Half of the settings are at one end of their range.
      const pick = (low, high) =>
        [low, high, drawBetween(random, low, high), drawBetween(random, low, high)][random() % 4]
      // Large hands take most of the time, and `npm run stress` throws many more.
      const count = drawFace(random, seed % 5 === 0 ? 24 : 10)
      const rows = drawFace(random, 5)
      const sides = [rows, Math.ceil(count / rows)].map((cells) =>
        Math.max(2, cells * pick(1.85, 4)),
      )
      const tray = { width: sides[seed % 2], depth: sides[1 - (seed % 2)] }
      const physics = {
        gravity: pick(20, 1000),
        restitution: pick(0, 1),
        friction: pick(0, 2),
        spinDamping: pick(0, 20),
        mass: { d4: pick(0.1, 10), d6: pick(0.1, 10) },
        throwSpeed: pick(0, 60),
        throwSpin: pick(0, 60),
      }
      const trajectory = simulate(roll(mixedDice(count), { seed }), { tray, physics })
      expect(faultsAtRest(trajectory), `seed ${seed}`).toEqual([])
    }
  })

  test('500 dice, in a tray that has grown to fit', () => {
    const trajectory = simulate(roll(mixedDice(500), { seed: 1 }))
    expect(trajectory.bodies).toHaveLength(500)
    expect(faultsAtRest(trajectory)).toEqual([])
  })

  test('by the last resort if need be, with no jump', () => {
    const options = { tray: { width: 5.55, depth: 5.55 }, physics: { restitution: 1, friction: 0 } }
    const carried = []
    for (let seed = 0; seed < 40 && carried.length < 4; seed++) {
      const trajectory = simulate(roll('9d20', { seed }), options)
      if (trajectory.nudges.some(({ kind }) => kind === 'carry')) carried.push(trajectory)
    }
    expect(carried.length).toBeGreaterThan(0)
    for (const trajectory of carried) {
      expect(faultsAtRest(trajectory)).toEqual([])
      expect(largestMove(trajectory)).toBeLessThan(0.35)
    }
  })
})

describe('with default physics', () => {
  const throws = range(300).map((seed) => simulate(roll(mixedDice((seed % 10) + 1), { seed })))

  test('up to 10 dice typically rest in 1 to 2.5 s, and always within 5 s', () => {
    const durations = throws.map(({ duration }) => duration)
    expect(durations.filter((time) => time >= 1 && time <= 2.5).length).toBeGreaterThan(270)
    expect(Math.max(...durations)).toBeLessThan(5)
  })

  test('100 dice rest within 7 s', () => {
    for (const seed of range(6)) {
      const trajectory = simulate(roll(mixedDice(100), { seed }))
      expect(trajectory.duration).toBeLessThan(7)
      expect(faultsAtRest(trajectory)).toEqual([])
    }
  })

  test('dice are freed by slides and hops, with no jump', () => {
    const kinds = throws.flatMap(({ nudges }) => nudges.map(({ kind }) => kind))
    expect(new Set(kinds)).toEqual(new Set(['slide', 'hop']))
    const hopped = throws.filter(({ nudges }) => nudges.some(({ kind }) => kind === 'hop'))
    for (const trajectory of hopped.slice(0, 5)) expect(largestMove(trajectory)).toBeLessThan(0.3)
  })

  test('dice strike each other and never pass through', () => {
    for (const trajectory of throws.filter((_, seed) => seed % 30 === 9)) {
      expect(new Set(trajectory.impacts.map(({ against }) => against))).toContain('die')
      const steps = range(Math.ceil(trajectory.duration * 120)).map((step) => {
        const solids = range(10).map((body) => placedAt(trajectory, body, step / 120))
        return solids.flatMap((a, at) => solids.slice(0, at).map((b) => overlap(a, b)))
      })
      // A corner that is spinning fast can sink in, but is out again within a thirtieth of a second.
      const lasting = steps
        .slice(4)
        .flatMap((depths, step) => depths.map((depth, pair) => Math.min(depth, steps[step][pair])))
      expect(Math.max(...steps.flat())).toBeLessThan(0.25)
      expect(Math.max(...lasting)).toBeLessThan(0.05)
    }
  })

  test('impacts come in order, when a die is at the surface it strikes', () => {
    for (const trajectory of throws.slice(0, 20)) {
      const times = trajectory.impacts.map(({ time }) => time)
      expect(times).toEqual(times.toSorted((a, b) => a - b))
      const landings = trajectory.impacts.filter(({ against }) => against === 'floor')
      expect(landings.length).toBeGreaterThan(0)
      for (const { body, time } of landings) {
        const { corners } = placedAt(trajectory, body, time)
        expect(Math.min(...corners.map((corner) => corner[1]))).toBeLessThan(0.08)
      }
    }
  })
})

describe('labels', () => {
  test.each([4, 6, 8, 10, 12, 20])('any value of a d%i rides on the very same motion', (sides) => {
    const cloud = (trajectory) =>
      placedAt(trajectory, 0, 0.4)
        .corners.map((corner) => corner.map((x) => x.toFixed(4)).join())
        .sort()
    const throws = range(sides).map((at) =>
      simulate(roll(`d${sides}`, { seed: 3, values: [at + 1] })),
    )
    expect(throws.flatMap(shown)).toEqual(range(sides).map((at) => String(at + 1)))
    for (const trajectory of throws) expect(cloud(trajectory)).toEqual(cloud(throws[0]))
  })

  test.each([
    [1, ['00', '1']],
    [10, ['10', '0']],
    [60, ['60', '0']],
    [97, ['90', '7']],
    [100, ['00', '0']],
  ])('percentile %i shows %j', (value, labels) => {
    expect(shown(simulate(roll('d%', { values: [value] })))).toEqual(labels)
  })
})

test('a roll sent as JSON gives the same throw', () => {
  const sent = roll('3d6+d20')
  const [here, there] = [sent, JSON.parse(JSON.stringify(sent))].map((one) => simulate(one))
  expect(there.impacts).toEqual(here.impacts)
  expect(there.poseAt(3, 0.5)).toEqual(here.poseAt(3, 0.5))
})

test('poses hold before the start and after the end', () => {
  const { poseAt, duration } = simulate(roll('d6', { seed: 1 }))
  expect(poseAt(0, -1)).toEqual(poseAt(0, 0))
  expect(poseAt(0, Infinity)).toEqual(poseAt(0, duration))
  expect(() => poseAt(1, 0)).toThrow(/no body 1/)
  expect(() => poseAt(0)).toThrow(/time must be a number/)
})

test('a roll without dice takes no time', () => {
  expect(simulate(roll('3'))).toMatchObject({ duration: 0, bodies: [], omitted: 0 })
})

test('dice past the 500th are counted, not thrown', () => {
  const { bodies, omitted } = simulate(roll('499d6+3d%', { seed: 1 }))
  expect([bodies.length, omitted]).toEqual([499, 3])
})

test.each([
  [{ tray: { width: Number.NaN, depth: 9 } }, 'invalid-option', /tray\.width/],
  [{ physics: { gravity: -9.8 } }, 'invalid-option', /physics\.gravity must be from 20 to 1000/],
  [{ physics: { restitution: '0.5' } }, 'invalid-option', /physics\.restitution.*the text/],
  [{ physics: { mass: 0 } }, 'invalid-option', /physics\.mass/],
  [{ physics: { mass: { d7: 1 } } }, 'invalid-option', /no "d7"/],
  [{ physics: { bounce: 1 } }, 'invalid-option', /no "bounce".*restitution/],
])('%j is refused', (options, code, message) => {
  expect(() => simulate(roll('5d6'), options)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  )
})
