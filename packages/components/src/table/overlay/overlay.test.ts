import { roll, simulate } from '@pipkit/physics-core'
import { add, rotate, solids } from '@pipkit/physics-core/internal'
import { describe, expect, test } from 'vitest'
import { project } from '../../appearance/camera'
import { createTable } from '../testing/frames'
import { cropFor, NO_CROP } from './crop'
import { fitToPage, needOf } from './floor'
import { PageDice } from './PageDice'
import { cameraFor, groundOf } from './view'

const box = (left, top, right, bottom) => ({ left, top, right, bottom })
const PHONE = { width: 390, height: 844, avoided: [] }
const DESKTOP = {
  width: 1440,
  height: 900,
  avoided: [box(0, 0, 1440, 64), box(500, 300, 900, 600)],
}
const SET = '2d4+2d6+2d8+2d10+2d12+2d20+1d30+1d14+1dc'

/** Throws a roll on a page, and leaves it at rest. */
function throwOn(page, notation, seed = 1) {
  const rolled = roll(notation, { seed })
  const { view, floor } = fitToPage(page, needOf(rolled), 56)
  const trajectory = simulate(rolled, { ...floor, solids: 'all', physics: { throwSpeed: 30 } })
  const table = createTable()
  table.lay({ roll: rolled, trajectory })
  const dice = new PageDice()
  dice.follow(table.throws)
  const pass = (seconds) =>
    dice.advance({ seconds, time: 0, fadeAfter: Infinity, isInstant: false })
  function change(next) {
    dice.settleOn(groundOf(next, view))
    pass(0)
  }
  change(page)
  const pieces = () => dice.restage(table.frameAt(0)).pieces
  const corners = () =>
    pieces().flatMap(({ shape, position, quaternion }) =>
      solids[shape].vertices.map((vertex) =>
        project(cameraFor(view), add(position, rotate(quaternion, vertex))),
      ),
    )
  return { view, trajectory, table, dice, pieces, corners, change, pass }
}

const isIn = ({ left, top, right, bottom }, { x, y }) =>
  x > left && x < right && y > top && y < bottom
const astray = (corners, { width, height, avoided }) =>
  corners.filter(
    (at) => !isIn(box(0, 0, width, height), at) || avoided.some((one) => isIn(one, at)),
  )

describe.each(Object.entries({ PHONE, DESKTOP }))('on a %s', (_, page) => {
  test('no die at rest is cut by an edge or over an element, yet dice reach the edges', () => {
    const corners = [1, 2, 3, 4, 5, 6].flatMap((seed) => throwOn(page, SET, seed).corners())
    expect(astray(corners, page)).toEqual([])
    const gaps = corners.map(({ x, y }) => Math.min(x, y, page.width - x, page.height - y))
    expect(Math.min(...gaps)).toBeLessThan(8)
  })

  test('a few dice have the size that was asked for, and many shrink so that all are shown', () => {
    expect(throwOn(page, '2d6').view.scale).toBe(56)
    const many = throwOn(page, '80d6')
    expect(many.view.scale).toBeLessThan(56)
    expect(many.trajectory.omitted).toBe(0)
  })

  test('the canvas is small for one die, and bounded for dice that are all over', () => {
    function pixelsFor(notation, isMoving) {
      const { table, view } = throwOn(page, notation)
      const viewport = { ...page, pixelRatio: 2 }
      const crop = cropFor(
        { ...table.frameAt(0), viewport, camera: cameraFor(view) },
        NO_CROP,
        isMoving,
      )
      return Math.round(crop.width * crop.height * crop.pixelRatio ** 2)
    }
    expect(pixelsFor('1d20', true)).toBeLessThan(400_000)
    expect(pixelsFor('30d6', true)).toBeLessThanOrEqual(
      Math.min(1.2e6, 1.5 * page.width * page.height),
    )
    expect(pixelsFor('30d6', false)).toBeLessThanOrEqual(2.25 * page.width * page.height)
  })
})

test.each([
  ['a scroll', { ...DESKTOP, avoided: [box(0, 0, 1440, 64), box(300, 100, 1440, 700)] }],
  ['a smaller window', { width: 700, height: 600, avoided: [] }],
])('after %s, dice slide clear and stay apart', (_, next) => {
  const { pieces, corners, change, pass } = throwOn(DESKTOP, '9d6')
  const before = corners()
  expect(astray(before, next)).not.toEqual([])
  change(next)
  for (const [at, { x }] of corners().entries()) expect(x).toBeCloseTo(before[at].x, 6)
  pass(2)
  expect(astray(corners(), next)).toEqual([])
  const centres = pieces().map(({ position }) => position)
  const gaps = centres.flatMap((a, at) =>
    centres.slice(0, at).map((b) => Math.hypot(a[0] - b[0], a[2] - b[2])),
  )
  expect(centres).toHaveLength(9)
  expect(Math.min(...gaps)).toBeGreaterThan(1)
})

test('dice shrink into a narrow margin', () => {
  const page = { ...PHONE, avoided: [box(0, 0, 390, 790)] }
  const { view, corners, pieces } = throwOn(page, '3d6')
  expect(view.scale).toBeLessThan(28)
  expect(pieces()).toHaveLength(3)
  expect(astray(corners(), page)).toEqual([])
})

test('on a page that is all covered, dice roll at full size and fade as they stop', () => {
  const { view, pieces, pass } = throwOn({ ...PHONE, avoided: [box(0, 0, 390, 844)] }, '3d6')
  expect([view.scale, pieces().length]).toEqual([56, 3])
  pass(0.5)
  expect(pieces()).toEqual([])
})

test('dice keep off more elements than the solver takes', () => {
  const avoided = Array.from({ length: 140 }, (_, at) => {
    const [left, top] = [70 * (at % 20), 70 * Math.floor(at / 20)]
    return box(left, top, left + 60, top + 60)
  })
  const page = { ...DESKTOP, avoided }
  const { corners, pass } = throwOn(page, '8d6')
  pass(2)
  expect(corners()).toHaveLength(64)
  expect(astray(corners(), page)).toEqual([])
})

test('dice that are half faded are drawn whole again if they are then to be kept', () => {
  const { dice, pieces } = throwOn(PHONE, '1d6')
  const passing = { seconds: 0.2, time: 0, isInstant: false }
  dice.advance({ ...passing, fadeAfter: 0 })
  expect(pieces()[0].opacity).toBeLessThan(1)
  expect(dice.advance({ ...passing, fadeAfter: Infinity })).toBe(true)
  expect(pieces()[0].opacity).toBe(1)
})

test('trails and marks fade with the dice', () => {
  const { dice, table } = throwOn(PHONE, '1d6')
  dice.advance({ seconds: 0.3, time: 0, fadeAfter: 0, isInstant: false })
  const frame = {
    ...table.frameAt(0),
    effects: { sprites: [{ position: [0, 0, 0], opacity: 0.5 }] },
  }
  const { pieces, effects } = dice.restage(frame)
  expect(effects.sprites[0].opacity).toBe(0.5 * pieces[0].opacity)
  expect(pieces[0].opacity).toBeLessThan(0.5)
})

test('a flourish goes with its die as that makes way for the page', () => {
  const { dice, table, change, pass } = throwOn(DESKTOP, '9d6')
  const frame = table.frameAt(0)
  const sprites = frame.pieces.map((piece) => ({
    position: piece.position,
    opacity: 1,
    around: piece,
  }))
  change({ width: 700, height: 600, avoided: [] })
  pass(2)
  const { pieces, effects } = dice.restage({ ...frame, effects: { sprites } })
  const placesOf = (things) => things.map(({ position }) => position)
  expect(placesOf(pieces)).not.toEqual(placesOf(frame.pieces))
  expect(placesOf(effects.sprites)).toEqual(placesOf(pieces))
})
