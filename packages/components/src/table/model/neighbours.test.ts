import { expect, test } from 'vitest'
import { distance, polygonArena } from '../testing/frames'
import { findNeighbours, MOST_NEIGHBOURS, roomAround } from './neighbours'
import { RIM } from './rim'

const dieAt = (x, z, changes) => ({ position: [x, 0.5, z], size: 1, shadow: 1, ...changes })

/** Dice strewn evenly over a disc, each drifting its own way. */
const crowdAt = (time, count) =>
  Array.from({ length: count }, (_, at) => {
    const [radius, bearing] = [0.8 * Math.sqrt(at), 2.4 * at]
    const x = radius * Math.cos(bearing) + Math.sin(time + at)
    return dieAt(x, radius * Math.sin(bearing) + Math.cos(time + 3 * at))
  })

test('each of 500 dice gets its nearest few, in order', () => {
  const dice = crowdAt(0, 500)
  for (const [at, found] of findNeighbours(dice).entries()) {
    const gaps = dice.map(({ position }) => distance(position, dice[at].position))
    const nearest = [...gaps.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(1, MOST_NEIGHBOURS + 1)
    expect(found.map(({ index }) => index)).toEqual(nearest.filter((other) => gaps[other] < 3))
  }
})

test('no weight jumps as dice move, fade and take each other’s places', () => {
  const count = 20
  function weightsAt(time) {
    const dice = crowdAt(time, count)
    dice[0].shadow = Math.max(0, 1 - time)
    const weights = new Array(count * count).fill(0)
    for (const [at, found] of findNeighbours(dice).entries()) {
      for (const { index, weight } of found) weights[at * count + index] = weight
    }
    return weights
  }
  let [before, largestStep, swaps] = [weightsAt(0), 0, 0]
  for (let time = 0.002; time < 1.5; time += 0.002) {
    const after = weightsAt(time)
    for (const [at, weight] of after.entries()) {
      largestStep = Math.max(largestStep, Math.abs(weight - before[at]))
      if (weight > 0 && before[at] === 0) swaps++
    }
    before = after
  }
  expect(swaps).toBeGreaterThan(20)
  expect(largestStep).toBeLessThan(0.05)
})

test('a die that is far away, faded out or not there shades nothing', () => {
  const dice = [dieAt(0, 0), dieAt(0, 4), dieAt(1, 0, { shadow: 0 }), dieAt(-1, 0, { size: 0 })]
  expect(findNeighbours([...dice, dieAt(0, -1)])[0]).toEqual([{ index: 4, weight: 1 }])
})

test('the room round a die reaches to the rim', () => {
  const square = polygonArena(4, 3 * Math.SQRT2, Math.PI / 4)
  const { left, right, back, front } = roomAround([1, 0.5, -2], square)
  expect([left, right, back, front]).toEqual(
    [4, 2, 1, 5].map((gap) => expect.closeTo(gap + RIM.gap)),
  )
})
