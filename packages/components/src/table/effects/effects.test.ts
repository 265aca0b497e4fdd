import { roll, simulate } from '@pipkit/physics-core'
import { expect, test } from 'vitest'
import { Playback } from '../model/Playback'
import { cup } from './cup'
import { dust } from './dust'
import { marks } from './marks'
import { strikeSamples } from './strikeSamples'
import { trails } from './trails'

const rolled = roll('3d6', { seed: 4 })
const trajectory = simulate(rolled)
const setting = { material: 'ivory', surface: 'felt', isFromHand: false }
const playWith = (effects, path = trajectory) =>
  new Playback(
    rolled,
    path,
    undefined,
    effects.map((effect) => effect.start(path, setting)),
  )
const posesAt = (playback, time) => playback.sceneAt(time).pieces.map(({ position }) => position)

test('effects leave the throw as it was, and are the same each time', () => {
  const all = () => playWith([cup(), dust(), marks(), trails()])
  for (const time of [0.2, 0.7, 9])
    expect(posesAt(all(), time)).toEqual(posesAt(playWith([]), time))
  expect(all().sceneAt(0.7)).toEqual(all().sceneAt(0.7))
})

test('a floor impact raises 7 to 17 motes by its speed and leaves a mark; a wall does neither', () => {
  const count = (effect, speed, against = 'floor') => {
    const impacts = [{ time: 0, body: 0, speed, against, position: [0, 0.5, 0] }]
    return playWith([effect], { ...trajectory, impacts }).sceneAt(0.1).sprites.length
  }
  expect([0.1, 12, 99].map((speed) => count(dust(), speed))).toEqual([7, 12, 17])
  expect([count(marks(), 9), count(marks(), 9, 'wall'), count(dust(), 9, 'wall')]).toEqual([
    1, 0, 0,
  ])
})

test('a trail follows the die and fades over 3.6 s', () => {
  const playback = playWith([trails()])
  const tipAt = (time) =>
    playback
      .sceneAt(time)
      .sprites.find(({ end }) => String(end) === String(trajectory.poseAt(0, 0.5).position))
  expect(tipAt(0.45)).toBeUndefined()
  expect(tipAt(0.5 + 1.8).opacity / tipAt(0.5).opacity).toBeCloseTo(0.5)
  expect(tipAt(0.5 + 3.61)).toBeUndefined()
  expect(playback.sceneAt(playback.end).sprites).toEqual([])
})

test('the cup shakes harder and harder, then pours with no jump', () => {
  const playback = playWith([cup()])
  const step = 1 / 240
  const move = (from, to) => Math.hypot(...from.map((part, axis) => part - to[axis]))
  const travel = (from) => {
    const places = Array.from(
      { length: 100 },
      (_, at) => playback.sceneAt(playback.start + from + at * step).cup.position,
    )
    return places.slice(1).reduce((sum, place, at) => sum + move(place, places[at]), 0)
  }
  expect(travel(0.85)).toBeGreaterThan(2.5 * travel(0.27))

  for (let time = playback.start; time < 0.4; time += step) {
    const [before, after] = [posesAt(playback, time), posesAt(playback, time + step)]
    expect(Math.max(...before.map((place, body) => move(place, after[body])))).toBeLessThan(0.25)
  }
  expect(playback.sceneAt(0.4).cup).toBeUndefined()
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
