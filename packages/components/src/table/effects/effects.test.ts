import { expect, test } from 'vitest'
import { startEffects } from '../model/effect'
import { endOf } from '../model/TableThrow'
import { createTable, distance, throwOf } from '../testing/frames'
import { cup } from './cup'
import { dust, marks } from './landings'
import { strikeSamples } from './strikeSamples'
import { trails } from './trails'

const { roll, trajectory } = throwOf('3d6', { seed: 4 })
const setting = { material: 'ivory', surface: 'felt', occasion: 'throw' }

/** A table with one throw on it, which is released at time 0. */
function playWith(effects, path = trajectory) {
  const table = createTable()
  const runs = startEffects(effects, path, setting)
  const thrown = table.add({ roll, trajectory: path, effects: runs }, 0)
  thrown.start = 0
  return table
}
const posesAt = (table, time) => table.frameAt(time).pieces.map(({ position }) => position)

test('effects leave the throw as it was, and are the same each time', () => {
  const all = () => playWith([cup(), dust(), marks(), trails()])
  for (const time of [0.2, 0.7, 9])
    expect(posesAt(all(), time)).toEqual(posesAt(playWith([]), time))
  expect(all().frameAt(0.7)).toEqual(all().frameAt(0.7))
})

test('a floor impact raises 7 to 17 motes by its speed and leaves a mark; a wall does neither', () => {
  const count = (effect, speed, against = 'floor') => {
    const impacts = [{ time: 0, body: 0, speed, against, position: [0, 0.5, 0] }]
    return playWith([effect], { ...trajectory, impacts }).frameAt(0.1).effects.sprites.length
  }
  expect([0.1, 12, 99].map((speed) => count(dust(), speed))).toEqual([7, 12, 17])
  expect([count(marks(), 9), count(marks(), 9, 'wall'), count(dust(), 9, 'wall')]).toEqual([
    1, 0, 0,
  ])
})

test('a trail follows the die and fades over 3.6 s', () => {
  const table = playWith([trails()])
  const tipAt = (time) =>
    table
      .frameAt(time)
      .effects.sprites.find(({ end }) => String(end) === String(trajectory.poseAt(0, 0.5).position))
  expect(tipAt(0.45)).toBeUndefined()
  expect(tipAt(0.5 + 1.8).opacity / tipAt(0.5).opacity).toBeCloseTo(0.5)
  expect(tipAt(0.5 + 3.61)).toBeUndefined()
  expect(table.frameAt(endOf(table.latest)).effects.sprites).toEqual([])
})

test('the cup shakes harder and harder, then pours with no jump', () => {
  const table = playWith([cup()])
  const step = 1 / 240
  const travel = (from) => {
    const places = Array.from(
      { length: 100 },
      (_, at) => table.frameAt(-table.latest.lead + from + at * step).effects.cup.position,
    )
    return places.slice(1).reduce((sum, place, at) => sum + distance(place, places[at]), 0)
  }
  expect(travel(0.85)).toBeGreaterThan(2.5 * travel(0.27))

  for (let time = -table.latest.lead; time < 0.4; time += step) {
    const [before, after] = [posesAt(table, time), posesAt(table, time + step)]
    expect(Math.max(...before.map((place, body) => distance(place, after[body])))).toBeLessThan(
      0.25,
    )
  }
  expect(table.frameAt(0.4).effects.cup).toBeUndefined()
})

test('metal rings longer than plastic, felt is duller than wood, and nothing clips', () => {
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0)
  const late = (material) => energy(strikeSamples(material, 'die', 48_000).slice(2400))
  expect(late('metal')).toBeGreaterThan(100 * late('plastic'))
  const brightness = (struck) => {
    const samples = strikeSamples('ivory', struck, 48_000)
    return energy(samples.slice(1).map((sample, at) => sample - samples[at])) / energy(samples)
  }
  expect(brightness('wood')).toBeGreaterThan(5 * brightness('felt'))
  expect(Math.max(...strikeSamples('metal', 'wood', 48_000).map(Math.abs))).toBeLessThan(1)
})
