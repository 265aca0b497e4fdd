import { createManualClock, reroll, roll, simulate } from '@pipkit/physics-core'
import {
  add,
  arenaOf,
  dot,
  multiply,
  normalize,
  rotate,
  SOLID_NAMES,
  scale,
  solids,
  subtract,
  turnAbout,
  turnBetween,
} from '@pipkit/physics-core/internal'
import { describe, expect, test } from 'vitest'
import { orbit, overlaps, project, unproject } from '../../appearance/camera'
import { cameraFor, centredView, groundOf, leanWithin } from '../overlay/view'
import { createTable, distance, lookOf, throwOf } from '../testing/frames'
import { bestBearing, fitCamera, floorScale, lowestElevation } from './camera'
import { shadowOf } from './keyLight'
import { middleOf, placeLabels } from './labels'
import { previewRoll } from './previewRoll'
import { allowedTilt } from './prominence'
import { ROW_REACH, rowLength } from './row'
import { boundsAtRest, seenAtRest } from './seenDice'
import { TableRunner } from './TableRunner'
import { resolveView } from './view'

const viewportOf = (width, height) => ({ width, height, pixelRatio: 1 })
const VIEWPORTS = [viewportOf(640, 448), viewportOf(320, 224), viewportOf(200, 700)]
const READ_FROM_TOP = SOLID_NAMES.filter((name) => solids[name].reading === 'top-face')
const EVERY_SOLID = 'd6+d8+d10+d12+2d20+d14+d16+d24+d30+1dc'

/** By how many times the face on top is larger on screen, and nearer to square on, than any other. */
function prominence(camera, { shape, position, quaternion }) {
  const { faces, vertices, inradius } = solids[shape]
  const seen = vertices.map((vertex) => project(camera, add(position, rotate(quaternion, vertex))))
  const [top, ...others] = faces
    .map(({ corners, normal }) => {
      const facing = rotate(quaternion, normal)
      const toEye = normalize(subtract(camera.position, add(position, scale(facing, inradius))))
      const area = corners.reduce((sum, corner, at) => {
        const [a, b] = [seen[corner], seen[corners[(at + 1) % corners.length]]]
        return sum + (a.y * b.x - a.x * b.y) / 2
      }, 0)
      return { height: facing[1], area, angle: Math.acos(Math.min(1, dot(facing, toEye))) }
    })
    .sort((a, b) => b.height - a.height)
  return {
    area: top.area / Math.max(1e-9, ...others.map(({ area }) => area)),
    angle: Math.min(...others.map(({ angle }) => angle)) / top.angle,
  }
}

function expectProminent(camera, dice) {
  const margins = dice.map((die) => prominence(camera, die))
  expect(Math.min(...margins.map(({ area }) => area))).toBeGreaterThan(1.1)
  expect(Math.min(...margins.map(({ angle }) => angle))).toBeGreaterThan(2)
}

/** A solid lying at each of the spots, at headings all the way round. */
function lyingAt(spots, shape) {
  const flat = turnBetween(solids[shape].faces[0].normal, [0, 1, 0])
  return spots.flatMap(({ x, z }) =>
    Array.from({ length: 17 }, (_, step) => ({
      shape,
      position: [x, solids[shape].inradius, z],
      quaternion: multiply(turnAbout([0, 1, 0], (2 * Math.PI * step) / 17), flat),
    })),
  )
}

function tableWith(options, viewport = VIEWPORTS[0]) {
  const table = createTable()
  table.viewport = viewport
  table.rig.options = { view: {}, closeUp: false, ...options }
  return table
}

describe('the result is the most prominent face', () => {
  const trays = [
    { width: 2, depth: 2 },
    { width: 6, depth: 6 },
    { width: 9, depth: 6 },
    { width: 4, depth: 30 },
    { width: 1000, depth: 1000 },
    { width: 14, depth: 8, shape: 'round' },
  ]

  test.each(READ_FROM_TOP)('of a %s in any corner of any tray, or of its row', (shape) => {
    for (const arena of trays.map((tray) => arenaOf(tray))) {
      const corners = arena.outline.filter((_, at) => !arena.isRound || at % 8 === 0)
      const row = [-1, 1].map((side) => ({
        x: (side * rowLength(arena)) / 2,
        z: arena.depth / 2 + ROW_REACH,
      }))
      const subject = { arena, rowShare: 1 }
      const dice = lyingAt([...corners, ...row], shape)
      const viewpoints = [0, Math.PI / 2, 2.4].map((bearing) => ({
        bearing,
        elevation: lowestElevation(subject, bearing, allowedTilt([solids[shape]])),
      }))
      for (const viewpoint of [...viewpoints, { bearing: 0, ...resolveView('top') }]) {
        expectProminent(fitCamera(arena, VIEWPORTS[0], { rowShare: 1, viewpoint }), dice)
      }
    }
  })

  test.each(READ_FROM_TOP)('of a %s in any corner of a page', (shape) => {
    for (const [width, height] of [
      [390, 844],
      [1000, 1000],
      [3840, 1080],
    ]) {
      const page = { width, height, avoided: [] }
      const view = { ...centredView(page, 56), lean: leanWithin(allowedTilt([solids[shape]])) }
      const { left, top, right, bottom } = groundOf(page, view).inside
      const spots = [left, right].flatMap((x) => [top, bottom].map((z) => ({ x, z })))
      expectProminent(cameraFor(view), lyingAt(spots, shape))
    }
  })

  test.each(['6d20', '3d6+3d10', EVERY_SOLID])('at the moment that %s rests', (notation) => {
    for (const [at, viewport] of VIEWPORTS.entries()) {
      const table = tableWith({ closeUp: true }, viewport)
      table.lay(throwOf('2d6'))
      const next = throwOf(notation, { seed: at }, { solids: 'all' })
      const { start } = table.replace(next, 0)
      for (const time of [start + next.trajectory.duration, 99]) {
        const { camera, pieces } = table.frameAt(time)
        expectProminent(camera, pieces)
      }
    }
  })

  test('and the view is no higher than the dice need', () => {
    const degreesFor = (notation) => {
      const table = createTable()
      table.lay(throwOf(notation, {}, { solids: 'all' }))
      return Math.round((Math.asin(table.cameraAt(0).back[1]) * 180) / Math.PI)
    }
    expect(['2d6', 'd6+d20', 'd30'].map(degreesFor)).toEqual([70, 80, 84])
  })
})

describe('a view', () => {
  test('is from the side only in a tall viewport', () => {
    const subject = { arena: arenaOf({ width: 9, depth: 6 }), rowShare: 0 }
    expect(VIEWPORTS.map((viewport) => bestBearing(subject, viewport))).toEqual([0, 0, Math.PI / 2])
  })

  test('turns the short way round, with the tray in the picture all the while', () => {
    const table = tableWith({ view: { bearing: 3 } })
    table.lay(throwOf('2d6'))
    const before = table.cameraAt(1)
    table.rig.options = { view: { bearing: -2.5, elevation: Math.PI / 4 }, closeUp: false }
    table.arrange(1)
    expect(distance(table.cameraAt(1).position, before.position)).toBe(0)
    for (const time of [1.15, 1.3, 1.45, 2]) {
      const { camera, arena } = table.frameAt(time)
      expect(camera.back[2]).toBeLessThan(0)
      for (const corner of arena.outline) {
        const { x, y } = project(camera, [corner.x, 0, corner.z])
        expect(Math.min(x, y, 640 - x, 448 - y)).toBeGreaterThan(0)
      }
    }
    expect(distance(table.cameraAt(2).back, orbit(1, Math.PI / 4, -2.5).back)).toBeCloseTo(0)
  })

  test('takes a pointer above its horizon to be far ahead', () => {
    const camera = { ...orbit(20, Math.PI / 4), zoom: 300 }
    expect(unproject(camera, { x: 0, y: -900 }, 2)[2]).toBeLessThan(-50)
  })

  test.each([
    ['side', 'There is no view "side"; choose from auto, top, low.'],
    [{ elevation: 60 }, 'view.elevation must be in radians'],
    [{ elevation: '1' }, 'got "1"'],
    [{ bearing: Number.NaN }, 'view.bearing must be in radians'],
    [1.2, 'view must be "auto", "top", "low" or { elevation, bearing }; got 1.2.'],
  ])('of %j is refused', (view, message) => {
    expect(() => resolveView(view)).toThrow(message)
  })
})

describe('a close-up', () => {
  const zoomOf = (table, time) => table.cameraAt(time).zoom / table.rig.wideAt(time).zoom

  function start(settings = {}) {
    const clock = createManualClock()
    const runner = new TableRunner(
      {
        clock,
        reducedMotion: false,
        paused: false,
        simulation: {},
        startEffects: () => [],
        ...settings,
      },
      lookOf(),
    )
    runner.isRendererReady = true
    runner.setCamera({ view: {}, closeUp: true })
    runner.show(previewRoll('1d20', {}))
    const results = []
    const play = (seed) =>
      runner.play({ roll: roll('1d20', { seed }), done: () => results.push(clock.now()) })
    return { clock, runner, play, results, zoom: () => zoomOf(runner.table, runner.time) }
  }

  function expectFramed(table, time, margin) {
    const { camera, pieces, viewport } = table.frameAt(time)
    for (const { position, shape, size } of pieces) {
      const { x, y, scale } = project(camera, position)
      const room = Math.min(x, y, viewport.width - x, viewport.height - y)
      expect(room - solids[shape].radius * size * scale).toBeGreaterThan(margin)
    }
  }

  test('follows the result, backs out for the next throw, and then needs no frames', () => {
    const { clock, runner, play, results, zoom } = start()
    expect([zoom(), clock.idle]).toEqual([1, true])
    for (const seed of [1, 1]) {
      const thrownAt = clock.now()
      play(seed)
      const { trajectory, lead } = runner.table.latest
      clock.play(lead + trajectory.duration + 0.02)
      expect(results.pop() - thrownAt).toBeCloseTo(lead + trajectory.duration, 1)
      expect(zoom()).toBe(1)
      const { finalCamera } = runner.frame()
      clock.play(1.1)
      expect(zoom()).toBeGreaterThan(1.8)
      expect(runner.frame().camera).toEqual(finalCamera)
      expect(clock.idle).toBe(true)
    }
  })

  test('is the same at any frame rate, though an effect ends in the middle of it', () => {
    const zooms = [7, 60, 144].map((rate) => {
      const { clock, runner, play, zoom } = start({
        startEffects: () => [{ tail: 0.3 }],
      })
      play(1)
      const { trajectory, lead } = runner.table.latest
      clock.play(lead + trajectory.duration + 0.6, rate)
      return zoom()
    })
    expect(zooms[0]).toBeGreaterThan(1.1)
    for (const zoom of zooms) expect(zoom).toBeCloseTo(zooms[0], 9)
  })

  test('comes and goes at once under reduced motion', () => {
    const { clock, runner, play, zoom } = start({ reducedMotion: true })
    play(1)
    expect(zoom()).toBeGreaterThan(1.8)
    runner.setCamera({ view: {}, closeUp: false })
    expect([zoom(), clock.idle]).toEqual([1, true])
  })

  test('backs out while dice are in the hand, and returns when they are put back', () => {
    const { clock, runner, play, zoom } = start()
    play(1)
    clock.finish()
    const close = zoom()
    runner.carry([0, 2.8, 0], [])
    clock.finish()
    expect(zoom()).toBe(1)
    runner.carry(undefined, [])
    clock.finish()
    expect(zoom()).toBe(close)
  })

  test('keeps every die in the picture, with room for labels, through a resize too', () => {
    let moves = 0
    for (let seed = 0; seed < 12; seed++) {
      const table = tableWith({ closeUp: true, view: seed % 2 ? resolveView('low') : {} })
      const next = throwOf(`${1 + (seed % 3)}d20`, { seed })
      const restsAt = table.replace(next, 0).start + next.trajectory.duration
      for (const viewport of VIEWPORTS) {
        table.viewport = viewport
        for (const after of [0.3, 0.6]) expectFramed(table, restsAt + after, 0)
        if (zoomOf(table, 99) === 1) continue
        moves++
        expectFramed(table, 99, 16)
      }
    }
    expect(moves).toBeGreaterThan(18)
  })

  test('has the shadows of its dice in it', () => {
    for (let seed = 0; seed < 8; seed++) {
      const table = tableWith({ closeUp: true }, viewportOf(1200, 840))
      table.lay(throwOf('2d20', { seed }))
      const { camera, pieces, viewport } = table.frameAt(0)
      for (const { position } of pieces) {
        const { x, y, scale } = project(camera, shadowOf(position))
        const room = Math.min(x, y, viewport.width - x, viewport.height - y)
        expect(room / scale).toBeGreaterThan(solids.d20.radius + 0.2)
      }
    }
  })

  test('stays still as a die is set aside, and has the row in it', () => {
    const table = tableWith({ closeUp: true })
    const tray = { width: 24, depth: 16 }
    const first = throwOf('2d6', { flick: { x: 0, z: 1, at: [0, 2] } }, { tray })
    table.setAside({ roll: first.roll, held: [] }, 0)
    table.lay(first)
    const before = table.cameraAt(0)
    expect(zoomOf(table, 0)).toBeGreaterThan(1)
    table.setAside({ roll: first.roll, held: [0] }, 0)
    for (const time of [0.3, 9]) expect(table.cameraAt(time)).toEqual(before)
    expectFramed(table, 9, 16)

    const again = reroll(first.roll, { hold: [0], seed: 2 })
    table.replace({ roll: again, trajectory: simulate(again, { tray }) }, 10)
    expect(table.cameraAt(10)).toEqual(before)
    expectFramed(table, 99, 0)
  })

  test('waits for all concurrent throws, and closes in on those that stay', () => {
    const table = tableWith({ closeUp: true })
    const tray = { width: 24, depth: 16 }
    const first = table.join(throwOf('6d6', { seed: 1 }, { tray }), 0, 0)
    const second = table.join(throwOf('d20', { seed: 5 }, { tray }), 0.5, 0.5)
    expect(zoomOf(table, second.start + second.trajectory.duration)).toBe(1)
    expectFramed(table, 9, 0)
    const before = table.cameraAt(9)
    table.remove(first, 9)
    expect(table.cameraAt(9)).toEqual(before)
    expect(floorScale(table.cameraAt(11))).toBeGreaterThan(floorScale(before))
  })
})

describe('labels', () => {
  const gapTo = ({ left, top, right, bottom }, { x, y }) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

  /** Checks the laws, and returns the share of dice that have a label. */
  function shareLabelled(table) {
    const dice = seenAtRest(table, table.latest).map((die, body) => {
      const type = Math.max(9, Math.min(14, 0.42 * die.outline.radius))
      const digits = String(table.latest.roll.dice[body].value).length
      const width = Math.max(1.45, 0.7 + 0.7 * digits) * type
      return { ...die, label: { width, height: 1.4 * type } }
    })
    const bounds = boundsAtRest(table)
    const places = placeLabels(dice, bounds)
    const faults = places.flatMap((place, at) => {
      if (!place) return []
      const { box } = place
      const own = dice[at]
      const others = dice.filter((die) => die !== own)
      const middle = middleOf(box)
      const laws = {
        overlaps: places.some((other) => other && other !== place && overlaps(other.box, box)),
        hides: others.some(({ result }) => gapTo(box, result) < result.radius),
        misleads: others.some(({ result }) => apart(middle, result) < apart(middle, own.result)),
        strays: gapTo(box, own.outline) > own.outline.radius + 3,
        leaves: box.left < bounds.left || box.right > bounds.right,
        leavesUpright: box.top < bounds.top || box.bottom > bounds.bottom,
      }
      return Object.keys(laws).filter((law) => laws[law])
    })
    expect(faults).toEqual([])
    return places.filter(Boolean).length / dice.length
  }

  test.each([
    ['3d20', 4, { 320: 1, 640: 1 }],
    ['20d6+20d20', 3, { 320: 1, 640: 1 }],
    ['100d6+100d20', 1, { 320: 0.4, 640: 1 }],
  ])(
    'on %s keep apart, off other results, by their dice and on the stage',
    (notation, seeds, least) => {
      for (let seed = 0; seed < seeds; seed++) {
        const next = throwOf(notation, { seed })
        for (const width of [320, 640]) {
          const table = tableWith({ closeUp: true }, viewportOf(width, 0.7 * width))
          table.lay(next)
          expect(shareLabelled(table)).toBeGreaterThanOrEqual(least[width])
          table.rig.options = { view: { elevation: Math.PI / 4, bearing: 1 }, closeUp: false }
          table.arrange(0)
          shareLabelled(table)
        }
      }
    },
  )
})
