import { conceal, createManualClock, reroll, roll as rollDice } from '@pipkit/physics-core'
import { invert, parsePlayed, rotate, subtract } from '@pipkit/physics-core/internal'
import { describe, expect, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../../../../physics-core/src/testing/mistakes'
import { orbit, project } from '../../appearance/camera'
import { heightOf, radiusOf } from '../model/cupRings'
import { startEffects } from '../model/effect'
import { keepInView } from '../model/keepInView'
import { TableRunner } from '../model/TableRunner'
import { endOf } from '../model/TableThrow'
import { createTable, distance, lookOf, throwOf } from '../testing/frames'
import { cup } from './cup'
import { flourish } from './flourish'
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

test.each([20, 40])('none of %i dice is seen to leave through the side of the cup', (count) => {
  const crowd = throwOf(`${count}d6`)
  const table = createTable()
  const runs = startEffects([cup()], crowd.trajectory, setting)
  const { start } = table.replace({ ...crowd, effects: runs }, 0)
  for (let time = 0; time < 0.4; time += 0.02) {
    const { pieces, effects } = keepInView(table.frameAt(start + time))
    const held = effects.cup
    if (!held || held.opacity < 0.5) continue
    const outside = pieces.filter(({ position }) => {
      const [x, y, z] = rotate(invert(held.quaternion), subtract(position, held.position))
      return y < heightOf(held) * held.size && Math.hypot(x, z) > radiusOf(held) * held.size
    })
    expect(outside.length, `at ${time}`).toBe(0)
  }
})

test('dice cast no shadow through the cup', () => {
  const table = playWith([cup()])
  const shadowsAt = (time) => table.frameAt(time).pieces.map(({ shadow }) => shadow)
  expect([shadowsAt(-0.5), shadowsAt(0.3)]).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ])
})

test('the effects of a throw that is replaced fade with its dice', () => {
  const table = playWith([cup(), trails()])
  table.replace(throwOf('d6'), 0.1)
  const [before, halfWay, after] = [0.1, 0.2, 0.31].map((time) => table.frameAt(time).effects)
  expect([before.cup.opacity, after.cup, after.sprites]).toEqual([1, undefined, []])
  expect(halfWay.cup.opacity).toBeCloseTo(0.5)
  expect(halfWay.sprites.at(-1).opacity).toBeCloseTo(before.sprites.at(-1).opacity / 2)
})

describe('the flourish', () => {
  const natural20 = rollDice('d20', { seed: 1, values: [20] })
  const blank20 = parsePlayed(conceal(natural20))

  function setUp(effect = flourish(), settings = {}) {
    const clock = createManualClock()
    const look = lookOf()
    const start = ({ roll, trajectory }, occasion) =>
      startEffects([effect], trajectory, { ...setting, roll, occasion, readColor: look.readColor })
    const usual = { clock, reducedMotion: false, paused: false, simulation: {} }
    const runner = new TableRunner({ ...usual, startEffects: start, ...settings }, look)
    runner.isRendererReady = true
    runner.show(null)

    /** Does something, and runs the clock until it is idle. Gives the frames that have sprites. */
    function watch(action) {
      const frames = []
      const stop = runner.subscribe(() => frames.push({ ...runner.frame(), time: runner.time }))
      action()
      for (let step = 0; step < 400 && !clock.idle; step++) clock.advance(0.05)
      stop()
      expect([clock.idle, frames.at(-1).effects.sprites]).toEqual([true, []])
      return frames.filter(({ effects }) => effects.sprites.length > 0)
    }
    const play = (roll, done = () => {}) => watch(() => runner.play({ roll, done }))
    return { clock, runner, watch, play }
  }
  const bodiesIn = (frames) => [
    ...new Set(frames.flatMap(({ effects }) => effects.sprites.map(({ around }) => around.body))),
  ]

  test('greets a kept d20 that shows 20, after its result and for under 1.5 s', () => {
    const { runner, play } = setUp()
    const roll = rollDice('2d20kh1 + d20 + d30', { seed: 1, values: [20, 20, 19, 20] })
    let resultAt = Number.NaN
    const frames = play(roll, () => {
      resultAt = runner.time
    })
    expect(bodiesIn(frames)).toEqual([roll.dice.findIndex(({ kept }) => kept)])
    expect(frames[0].time).toBeGreaterThanOrEqual(resultAt)
    expect(frames.at(-1).time - resultAt).toBeGreaterThan(1)
    expect(frames.at(-1).time - resultAt).toBeLessThan(1.5)
  })

  test('keeps off the numeral, from any side and height', () => {
    const frames = setUp().play(natural20)
    for (const [elevation, bearing] of [0.8, 1.2, 1.57].flatMap((up) =>
      [0, 2, 4].map((by) => [up, by]),
    )) {
      const camera = { ...orbit(70, elevation, bearing), zoom: 70 }
      const gaps = frames.flatMap(({ pieces: [{ position }], effects }) => {
        const numeral = project(camera, [position[0], 2 * position[1], position[2]])
        // What is behind the die is hidden by it.
        const isBefore = (place) =>
          distance(place, camera.position) < distance(position, camera.position)
        return effects.sprites
          .filter((sprite) => sprite.kind === 'star' && isBefore(sprite.position))
          .map((star) => project(camera, star.position))
          .map(({ x, y }) => Math.hypot(x - numeral.x, y - numeral.y))
      })
      expect(gaps.length).toBeGreaterThan(10)
      expect(Math.min(...gaps)).toBeGreaterThan(0.45)
    }
  })

  test('takes a choice and a colour, and marks 12 dice at most', () => {
    const when = vi.fn((_die, index) => index > 0)
    const roll = rollDice('15d6', { seed: 1 })
    const frames = setUp(flourish({ when, color: '#ff0000' })).play(roll)
    expect(bodiesIn(frames)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])
    expect(frames[0].effects.sprites[0].color).toEqual([1, 0, 0])
    expect(when.mock.calls).toEqual(roll.dice.map((die, index) => [die, index, roll]))
  })

  test('does not play again for a held die, or when the roll is shown again', () => {
    const { runner, watch, play } = setUp()
    const first = rollDice('d20 + d6', { seed: 1, values: [20, 1] })
    expect(play(first)).not.toEqual([])
    expect(watch(() => runner.show(first))).toEqual([])
    expect(play(reroll(first, { hold: [0], seed: 2 }))).toEqual([])
  })

  test('is seen while the result waits for a queued roll', () => {
    const { runner, play } = setUp()
    const next = { roll: rollDice('d6', { seed: 1 }), done() {}, queued: true }
    expect(play(natural20, () => runner.play(next)).length).toBeGreaterThan(8)
  })

  test('asks nothing of a concealed roll, and plays when it is revealed', () => {
    const when = vi.fn(() => true)
    const { runner, watch, play } = setUp(flourish({ when }))
    expect([play(blank20), when.mock.calls]).toEqual([[], []])
    expect(bodiesIn(watch(() => runner.reveal(natural20)))).toEqual([0])
  })

  test('plays for a reveal on a shared table, unless that was over before the table came', () => {
    const blank = { id: 'a', at: 0, roll: blank20, leavesAt: Infinity }
    const revealed = { ...blank, isSettled: true, revealed: natural20 }
    const seen = (...messages) => {
      const { runner, watch } = setUp(flourish(), { concurrent: true })
      return messages.map((roll) => bodiesIn(watch(() => runner.share([roll], () => {}))))
    }
    expect(seen(blank, revealed, revealed)).toEqual([[], [0], []])
    expect(seen(revealed)).toEqual([[]])
  })

  test('is skipped under reduced motion', () => {
    const { runner, watch, play } = setUp(flourish(), { reducedMotion: true })
    expect(play(natural20)).toEqual([])
    play(blank20)
    expect(watch(() => runner.reveal(natural20))).toEqual([])
  })

  test('a choice that throws is reported once, and costs the roll nothing', () => {
    const reports = collectReports()
    const done = vi.fn()
    expect(setUp(flourish({ when: fail })).play(rollDice('3d6', { seed: 1 }), done)).toEqual([])
    expect([reports, done.mock.calls]).toEqual([[BROKEN], [[]]])
  })

  test('refuses options of the wrong kind', () => {
    expect(() => flourish({ when: 20 })).toThrow(/when must be a function/)
    expect(() => flourish({ color: 0xff0000 })).toThrow(/color must be a CSS colour/)
  })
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
