import { parseRoll, reroll, simulate } from '@pipkit/physics-core'
import { add, normalize, rotate, solids, subtract } from '@pipkit/physics-core/internal'
import { expect, test } from 'vitest'
import { project } from '../../appearance/camera'
import { createTable, distance, lookOf, throwOf } from '../testing/frames'

const posesAt = (table, time) =>
  table.frameAt(time).pieces.map(({ position, quaternion }) => ({ position, quaternion }))

test('two throws share a frame, each with its own look and its own time', () => {
  const table = createTable()
  const metal = lookOf({ theme: 'metal', color: '#ff0000', font: 'serif' })
  const first = table.add({ ...throwOf('2d6'), look: metal.dice }, 0)
  const second = table.add(throwOf('d20'), 0.5)
  expect(table.throws).toEqual([first, second])
  expect(first.id).not.toBe(second.id)

  const [d20, ...cubes] = table.frameAt(1).pieces
  expect(d20.look.material).toBe('ivory')
  expect(d20.look.labels[0].font).not.toBe('serif')
  expect(d20.position).toEqual(second.trajectory.poseAt(0, 1 - second.start).position)
  expect(cubes).toHaveLength(2)
  for (const [body, { look, position }] of cubes.entries()) {
    expect([look.material, look.color, look.labels[0].font]).toEqual(['metal', [1, 0, 0], 'serif'])
    expect(position).toEqual(first.trajectory.poseAt(body, 1 - first.start).position)
  }
})

test('theme and colour can depend on the roll and the die', () => {
  const table = createTable({
    theme: (die, _index, { meta }) => (die.sides === 20 ? 'gem' : meta.theme),
    color: (_die, index, { meta }) => meta.colors[index],
  })
  table.lay(throwOf('d6+d20', { meta: { theme: 'metal', colors: ['#ff0000', '#0000ff'] } }))
  expect(table.frameAt(0).pieces.map(({ look }) => look)).toMatchObject([
    { material: 'metal', color: [1, 0, 0] },
    { material: 'gem', color: [0, 0, 1] },
  ])
})

test('a frame is plain data, and depends on nothing but its time', () => {
  const table = createTable({ highlight: true })
  table.lay(throwOf('3d8'))
  table.replace(throwOf('9d6kh2'), 0)
  const frame = table.frameAt(0.1)
  const copy = structuredClone(frame)
  table.frameAt(9)
  expect(frame).toEqual(copy)
  expect(table.frameAt(0.1)).toEqual(copy)
})

test('as a throw comes in, the old dice fade at their size and the arena grows to fit', () => {
  const table = createTable()
  table.lay(throwOf('d8'))
  const before = table.frameAt(0)
  const { trajectory } = table.replace(throwOf('12d6'), 0)
  const [start, middle, end] = [0, 0.1, 0.3].map((time) => table.frameAt(time))
  const oldDie = ({ pieces }) => pieces.find(({ shape }) => shape === 'd8')

  expect(start.pieces.filter(({ size }) => size > 0)).toEqual(before.pieces)
  expect(oldDie(middle).size).toBe(1)
  expect(oldDie(middle).opacity).toBeCloseTo(0.5)
  expect(oldDie(middle).position[1]).toBeGreaterThan(oldDie(start).position[1])
  expect(oldDie(end)).toBeUndefined()
  expect(start.camera).toEqual(before.camera)
  expect(middle.arena.width).toBeGreaterThan(start.arena.width)
  expect(middle.arena.width).toBeLessThan(end.arena.width)
  expect(end.arena).toMatchObject(trajectory.tray)
  expect(start.finalCamera).toEqual(end.camera)
})

test('a held die is drawn once, whole and still, all through a reroll', () => {
  const table = createTable()
  const first = throwOf('d8 + d6')
  table.lay(first)
  const [held] = table.frameAt(0).pieces
  const roll = reroll(first.roll, { hold: [0], seed: 2 })
  table.replace({ roll, trajectory: simulate(roll) }, 0)
  for (const time of [0, 0.1, 0.5, 9]) {
    const drawn = table.frameAt(time).pieces.filter(({ shape }) => shape === 'd8')
    expect(drawn.map(({ size }) => size)).toEqual([1])
    expect(distance(drawn[0].position, held.position)).toBeLessThan(1e-5)
  }
})

test('a new look reaches the arena and every die, even one that is leaving', () => {
  const table = createTable()
  table.lay(throwOf('d8'))
  table.replace(throwOf('d6'), 0)
  table.restyle(lookOf({ theme: 'gem', surface: 'wood' }))
  const { pieces, arenaLook } = table.frameAt(0.1)
  expect(pieces.map(({ look }) => look.material)).toEqual(['gem', 'gem'])
  expect(arenaLook.surface).toBe('wood')
})

test.each([
  [140, 600],
  [900, 160],
])('dice thrown hard end inside a view of %i × %i', (width, height) => {
  const table = createTable()
  table.viewport = { width, height, pixelRatio: 1 }
  for (const seed of [1, 2, 3]) {
    table.lay(
      throwOf('6d8', { seed }, { tray: { width: 6, depth: 4 }, physics: { throwSpeed: 60 } }),
    )
    const { pieces, camera } = table.frameAt(0)
    expect(pieces).toHaveLength(6)
    for (const { position, quaternion } of pieces) {
      for (const corner of solids.d8.vertices) {
        const { x, y } = project(camera, add(position, rotate(quaternion, corner)))
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0)
      }
      // The top face is seen from within 35° of straight on.
      expect(normalize(subtract(camera.position, position))[1]).toBeGreaterThan(0.82)
    }
  }
})

test('a roll sent as JSON is the same throw on another screen', () => {
  const sent = throwOf('3d12', { flick: { x: 1, z: -0.5, at: [-2, 1] } })
  const here = createTable()
  here.replace(sent, 0)
  const there = createTable()
  const roll = parseRoll(JSON.stringify(sent.roll))
  there.viewport = { width: 200, height: 600, pixelRatio: 2 }
  there.replace({ roll, trajectory: simulate(roll) }, 0)
  for (const time of [0.5, 0.9, 9]) expect(posesAt(there, time)).toEqual(posesAt(here, time))
})

test('dice with too many different labels to draw carry their result on every face', () => {
  function piecesOf(notation) {
    const table = createTable()
    const thrown = throwOf(notation)
    table.lay(thrown)
    return table.frameAt(0).pieces.map(({ face, look }, at) => {
      expect(look.labels[face - 1].text).toBe(String(thrown.roll.dice[at].value))
      return new Set(look.labels.map(({ text }) => text)).size
    })
  }
  const kinds = Array.from({ length: 32 }, (_, at) => `d${1000003 + 7919 * at}`)
  expect(piecesOf('32d999999999')).toEqual(Array(32).fill(20))
  expect(piecesOf(kinds.join('+'))).toEqual(Array(32).fill(1))
})
