import { addDice, createManualClock, removeDice, reroll, roll } from '@pipkit/physics-core'
import { expect, test } from 'vitest'
import { distance, lookOf } from '../testing/frames'
import { shadowsOutside } from './shadowsOutside'
import { TableRunner } from './TableRunner'

const TRAY = { width: 12, depth: 8 }

/** A runner that has thrown `first`, and a way to watch it frame by frame until all is still. */
function runnerWith(first, { aside = false, look = {} } = {}) {
  const clock = createManualClock()
  const settings = { clock, reducedMotion: false, paused: false, aside, startEffects: () => [] }
  const runner = new TableRunner({ ...settings, simulation: { tray: TRAY } }, lookOf(look))
  runner.isRendererReady = true
  const play = (roll) => runner.play({ roll, done() {}, queued: false })
  function watch() {
    const frames = [runner.frame()]
    while (!clock.idle) {
      clock.advance(1 / 60)
      frames.push(runner.frame())
    }
    return frames
  }
  play(first)
  watch()
  return {
    runner,
    clock,
    play,
    watch,
    setFloor: (simulation) => runner.configure({ ...settings, simulation }),
  }
}

function longestStep(frames, piece) {
  const path = frames.map(({ pieces }) => pieces[piece].position)
  return Math.max(0, ...path.slice(1).map((position, at) => distance(position, path[at])))
}

test.each([
  ['a larger tray', { tray: { width: 20, depth: 14 } }, false],
  ['a smaller tray', { tray: { width: 6, depth: 6 } }, true],
  ['an obstacle', { tray: TRAY, obstacles: [{ x: 0, z: 0, width: 7, depth: 3 }] }, true],
])('with %s, no die jumps', (_, floor, mustMove) => {
  const first = roll('6d6', { seed: 3 })
  const { runner, watch, setFloor } = runnerWith(first)
  const before = runner.frame()
  setFloor(floor)
  runner.show(first)
  const frames = [before, ...watch()]
  const steps = first.dice.map((_, piece) => longestStep(frames, piece))
  expect(Math.max(...steps)).toBeLessThan(0.5)
  expect(steps.some((step) => step > 0)).toBe(mustMove)
  expect(frames[1].arena.width).toBe(TRAY.width)
  expect(frames.at(-1).arena.width).toBe(floor.tray.width)
})

test('a tray that changes in mid-roll comes once the dice rest, and none jumps', () => {
  const { runner, play, watch, setFloor, clock } = runnerWith(roll('1d6', { seed: 1 }))
  play(roll('6d6', { seed: 3 }))
  clock.advance(0.6)
  setFloor({ tray: { width: 6, depth: 6 } })
  runner.restart()
  const frames = watch()
  const { arena, pieces } = frames.at(-1)
  expect([frames[30].arena.width, arena.width]).toEqual([TRAY.width, 6])
  for (const [at, { position }] of pieces.entries()) {
    expect(Math.abs(position[0])).toBeLessThan(3)
    expect(longestStep(frames, at)).toBeLessThan(0.5)
  }
})

test.each([false, true])('no die jumps if the tray changes with a reroll (aside: %s)', (aside) => {
  const first = roll('6d6', { seed: 3 })
  const held = [0, 1, 2, 3, 4]
  const { runner, play, watch, setFloor } = runnerWith(first, { aside })
  if (aside) runner.setAside({ roll: first, held })
  const before = watch().at(-1)
  play(reroll(first, { hold: held, seed: 1 }))
  setFloor({ tray: { width: 6, depth: 6 } })
  runner.restart()
  const frames = [before, ...watch()]
  expect(Math.max(...held.map((piece) => longestStep(frames, piece)))).toBeLessThan(0.5)
})

test.each([
  ['reroll', (first) => reroll(first, { hold: [0], seed: 1 })],
  ['addition', (first) => addDice(first, '2d6', { seed: 1 })],
  ['removal', (first) => removeDice(first, [3])],
])('a die that is set aside just before its %s never jumps, and is out of its way', (_, follow) => {
  const first = roll('4d6', { seed: 3 })
  const { runner, play, watch } = runnerWith(first, { aside: true })
  runner.setAside({ roll: first, held: [0] })
  const before = runner.frame()
  play(follow(first))
  const frames = [before, ...watch()]
  expect(longestStep(frames, 0)).toBeLessThan(0.6)
  const isOut = ({ position }) => position[2] > TRAY.depth / 2
  expect(frames.at(-1).pieces.map(isOut).lastIndexOf(true)).toBe(0)
  const { bodies } = runner.table.latest
  for (const { pieces } of frames.slice(2)) {
    const thrown = pieces.filter((_, body) => bodies[body] && bodies[body].thrownAt !== null)
    if (thrown.some(({ position, size }) => size > 0 && position[1] < 1))
      expect(isOut(pieces[0])).toBe(true)
  }
})

test('any number of dice fit the row without touching', () => {
  const first = roll('20d20', { seed: 1 })
  const { runner, watch } = runnerWith(first, { aside: true })
  runner.setAside({ roll: first, held: [...first.dice.keys()] })
  const { pieces } = watch().at(-1)
  for (const [at, { position, size }] of pieces.entries()) {
    expect(Math.abs(position[0])).toBeLessThan(TRAY.width / 2 + 0.5)
    for (const other of pieces.slice(0, at)) {
      expect(distance(position, other.position)).toBeGreaterThan(1.7 * size)
    }
  }
})

test('a highlight function picks the dice that glow, and may give the colour', () => {
  const highlight = (_, index) => [true, true, false, '#0000ff'][index]
  const { runner } = runnerWith(roll('4d6', { values: [6, 3, 6, 3] }), { look: { highlight } })
  const glows = runner.frame().pieces.map(({ look }) => look.glow)
  expect(glows).toEqual([expect.any(Array), undefined, undefined, [0, 0, 1]])
})

test('a die keeps its glow in the row', () => {
  const first = roll('2d6', { seed: 1 })
  const look = { highlight: (_, index) => index === 1 && '#0000ff' }
  const { runner, watch } = runnerWith(first, { aside: true, look })
  runner.setAside({ roll: first, held: [0, 1] })
  const { arena, pieces } = watch().at(-1)
  const sprites = shadowsOutside(arena, pieces)
  expect(sprites.map(({ color }) => color)).toEqual([
    [0, 0, 0],
    [0, 0, 1],
  ])
  expect(sprites[1].position[0]).toBe(pieces[1].position[0])
})
