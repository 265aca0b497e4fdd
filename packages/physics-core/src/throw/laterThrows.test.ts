import { describe, expect, test } from 'vitest'
import { addDice, removeDice, reroll, roll } from '../roll'
import { readTopFace } from '../solids/reading'
import { faultsAtRest } from '../testing/inspect'
import { simulate, simulateInSteps } from './simulate'

const seeds = [...Array(12).keys()]
const tray = { width: 7, depth: 6 }

/** Checks that a body has this pose at every time from `start` on. */
function expectLying(trajectory, body, { position, quaternion }, start = 0) {
  for (const share of [0, 0.1, 0.3, 0.6, 1]) {
    const pose = trajectory.poseAt(body, start + share * (trajectory.duration - start))
    expect(pose.position).toEqual(position)
    for (const at of [0, 1, 2, 3]) expect(pose.quaternion[at]).toBeCloseTo(quaternion[at], 6)
  }
}

describe('explosions', () => {
  const values = [6, 6, 6, 2, 6, 1, 3, 4]
  const throws = seeds.map((seed) => simulate(roll('4d6!', { seed, values }), { tray }))

  test('are thrown wave by wave, each after the one before has come to rest', () => {
    for (const { bodies, duration } of throws) {
      expect(new Set(bodies.map(({ thrownAt }) => thrownAt)).size).toBe(3)
      expect(bodies[0].thrownAt).toBe(0)
      expect(bodies[4].thrownAt).toBeGreaterThan(bodies[3].settledAt)
      expect(bodies[7].thrownAt).toBeGreaterThan(bodies[6].settledAt)
      expect(bodies[7].settledAt).toBe(duration)
    }
  })

  test('strike the dice that lie there, which do not move', () => {
    let struck = 0
    for (const trajectory of throws) {
      expect(faultsAtRest(trajectory)).toEqual([])
      for (const [body, { settledAt }] of trajectory.bodies.entries()) {
        expectLying(trajectory, body, trajectory.poseAt(body, Infinity), settledAt + 1e-9)
      }
      struck += trajectory.impacts.filter((one) => one.body === 7 && one.against === 'die').length
    }
    expect(struck).toBeGreaterThan(0)
  })

  test('take at most eight throws', () => {
    const { bodies } = simulate(roll('d6!', { seed: 1, values: [...Array(11).fill(6), 1] }))
    expect([bodies.length, new Set(bodies.map(({ thrownAt }) => thrownAt)).size]).toEqual([12, 8])
  })
})

describe.each([
  ['reroll', (before, seed) => reroll(before, { hold: [0, 2, 3], seed }), 4],
  ['addDice', (before, seed) => addDice(before, '3d10', { seed }), 6],
  ['removeDice', (before) => removeDice(before, [1]), 5],
  [
    'two in a row',
    (before, seed) => reroll(addDice(before, 'd4', { seed }), { hold: [3, 5], seed }),
    3,
  ],
])('after %s', (_, follow, lyingCount) => {
  test.each([{ tray }, {}])('dice that stay lie as they were left, with %j', (options) => {
    for (const seed of seeds) {
      const next = follow(roll('2d6+d20+d%+d4', { seed }), seed)
      const before = simulate(next.throw.previous, options)
      const after = simulate(next, options)
      expect(faultsAtRest(after)).toEqual([])
      expect(after.bodies.filter(({ thrownAt }) => thrownAt === null)).toHaveLength(lyingCount)

      for (const [body, { die, shape, labels, thrownAt }] of after.bodies.entries()) {
        if (thrownAt !== null) continue
        const old = before.bodies.findIndex(
          (one) => one.die === next.dice[die].from && one.labels.join() === labels.join(),
        )
        expectLying(after, body, before.poseAt(old, before.duration))
        expect(readTopFace(shape, after.poseAt(body, 0).quaternion)).toBe(before.bodies[old].face)
      }
    }
  })
})

test('simulateInSteps yields at every step, the last resort included, and two can take turns', () => {
  const options = { tray: { width: 5.55, depth: 5.55 }, physics: { restitution: 1, friction: 0 } }
  const rolls = seeds.map((seed) => roll('9d20', { seed }))
  const runs = rolls.map((one) => ({ steps: simulateInSteps(one, options), yields: 0 }))
  while (runs.some(({ result }) => !result)) {
    for (const run of runs.filter(({ result }) => !result)) {
      run.result = run.steps.next().value
      run.yields++
    }
  }
  expect(runs.some(({ result }) => result.nudges.some(({ kind }) => kind === 'carry'))).toBe(true)
  for (const [at, { result, yields }] of runs.entries()) {
    expect(yields).toBeGreaterThan(result.duration * 120)
    expect(result.impacts).toEqual(simulate(rolls[at], options).impacts)
  }
})
