import { addScaled, rotate, solids } from '@pipkit/physics-core/internal'
import { expect, test } from 'vitest'
import { orbit, project } from '../../appearance/camera'
import { cup } from '../effects/cup'
import { flourish } from '../effects/flourish'
import { dust, marks } from '../effects/landings'
import { scatter } from '../effects/scatter'
import { trails } from '../effects/trails'
import { createTable, distance, throwOf } from '../testing/frames'
import { cupRings } from './cupRings'
import { startEffects } from './effect'
import { keepInView } from './keepInView'

const CHOICES = {
  notation: ['d20', '2d6', 'd4+d8+d10+d12+d100', '3d4!', '4d6r<3', '12d10'],
  from: [undefined, 'left', 'right', 'near', 'far', 'both'],
  tray: [
    undefined,
    { width: 7, depth: 6 },
    { width: 24, depth: 4 },
    { width: 9, depth: 9, shape: 'round' },
  ],
  physics: [{}, {}, { restitution: 0.9, gravity: 20 }, { throwSpeed: 50 }],
  flick: [undefined, undefined, { x: -1.8, z: 0.6, at: [9, -9] }],
  surface: ['felt', 'transparent'],
  stage: [
    [640, 448],
    [900, 160],
    [140, 600],
  ],
  hasCup: [false, true],
}

/** A table on which one throw has just taken the place of another, at time 0. */
function sceneOf(seed, given = {}) {
  const drawn = Object.entries(CHOICES).map(([name, all], at) => [
    name,
    all[Math.floor(scatter(seed, at) * all.length)],
  ])
  const scene = { ...Object.fromEntries(drawn), ...given }
  const { notation, from, tray, physics, flick, surface, stage, hasCup } = scene
  const table = createTable({ surface })
  table.viewport = { width: stage[0], height: stage[1], pixelRatio: 1 }
  table.lay(throwOf('3d8', { seed }, { tray }))
  const next = throwOf(notation, { seed, flick }, { from, tray, physics })
  const effects = [dust(), marks(), trails(), flourish({ when: () => true }), hasCup && cup()]
  const setting = { roll: next.roll, surface, occasion: flick ? 'flick' : 'throw' }
  const runs = startEffects(effects.filter(Boolean), next.trajectory, setting)
  const thrown = table.replace({ ...next, effects: runs }, 0)
  // Closely round the release, and then all through the throw and its flourish.
  const spread = (count, from, to) =>
    Array.from({ length: count }, (_, at) => from + ((to - from) * at) / count)
  const { start, trajectory } = thrown
  const times = [
    ...spread(6, 0, start),
    ...spread(14, start - 0.14, start + 0.35),
    ...spread(10, start + 0.35, start + trajectory.duration + 1.3),
  ]
  return { table, thrown, times, name: JSON.stringify(scene) }
}

/** The kinds of thing in a frame that reach past an edge. */
function cutIn({ camera, viewport, pieces, effects }) {
  function isCut(point, radius = 0) {
    const { x, y, scale } = project(camera, point)
    return Math.min(x, y, viewport.width - x, viewport.height - y) < radius * scale || scale < 0
  }
  const isDieCut = ({ shape, position, quaternion, size, opacity }) =>
    size * opacity > 0 &&
    solids[shape].vertices.some((corner) =>
      isCut(addScaled(position, rotate(quaternion, corner), size)),
    )
  const isSpriteCut = ({ position, end = position, radius, opacity }) =>
    opacity * radius > 0 && (isCut(position, radius) || isCut(end, radius))
  const isCupCut = (held) =>
    held?.opacity > 0 &&
    cupRings(held, 14)
      .flat()
      .some((point) => isCut(point))
  return [
    ...(pieces.some(isDieCut) ? ['die'] : []),
    ...(isCupCut(effects.cup) ? ['cup'] : []),
    ...new Set(effects.sprites.filter(isSpriteCut).map(({ kind }) => kind)),
  ]
}

/** Any view at all: it may be low or near, and may show only a part of the tray. */
function anyCamera(seed, { viewport, arena }) {
  const [far, up, round, close, x, y] = [0, 1, 2, 3, 4, 5].map((trait) => scatter(seed, 99, trait))
  const away = arena.width * (1.5 + 7 * far)
  return {
    ...orbit(away, 0.5 + 1.07 * up, 7 * round),
    zoom: ((0.6 + close) * away * viewport.width) / arena.width,
    centre: { x: viewport.width * (0.3 + 0.4 * x), y: viewport.height * (0.3 + 0.4 * y) },
  }
}

const scenes = Array.from({ length: 14 }, (_, seed) => sceneOf(seed))

test('nothing is cut by the edge of the picture, under the table’s camera or any other', () => {
  const saved = new Set()
  const crowd = sceneOf(0, {
    notation: '40d6',
    tray: undefined,
    physics: {},
    flick: undefined,
    hasCup: true,
  })
  for (const [seed, { table, times, name }] of [...scenes, crowd].entries()) {
    for (const time of times) {
      const own = table.frameAt(time)
      for (const kind of cutIn(own)) saved.add(kind)
      for (const frame of [own, { ...own, camera: anyCamera(seed, own) }]) {
        expect(cutIn(keepInView(frame)), `${name} at ${time}`).toEqual([])
      }
    }
  }
  expect([...saved]).toEqual(expect.arrayContaining(['die', 'cup', 'dot', 'ring']))
})

test('a close-up with no tray has no edge to be seen, so nothing is cut by that either', () => {
  let wouldBeCut = 0
  for (let seed = 0; seed < 4; seed++) {
    const table = createTable({ surface: 'transparent' })
    table.rig.options = { view: {}, closeUp: true }
    table.lay(throwOf('d20', { seed }))
    table.replace(throwOf('d20', { seed: seed + 1 }), 0)
    for (const time of [0.2, 0.25, 0.3, 0.35, 0.4]) {
      const frame = table.frameAt(time)
      wouldBeCut += cutIn(frame).length
      expect(cutIn(keepInView(frame, table.rig.wideAt(time)))).toEqual([])
    }
  }
  expect(wouldBeCut).toBeGreaterThan(0)
})

test('dice and the cup are moved into view and not hidden, and dice at rest are left alone', () => {
  for (const { table, thrown, times, name } of scenes) {
    const opacitiesOf = ({ pieces, effects }) => [
      effects.cup?.opacity,
      ...pieces.filter(({ throwId }) => throwId === thrown.id).map(({ opacity }) => opacity),
    ]
    for (const time of times.filter((time) => time >= thrown.start)) {
      const frame = table.frameAt(time)
      expect(opacitiesOf(keepInView(frame)), `${name} at ${time}`).toEqual(opacitiesOf(frame))
    }
    const atRest = table.frameAt(999)
    expect(keepInView(atRest).pieces).toEqual(atRest.pieces)
  }
})

test.each([false, true])('a die that is moved into view never jumps (cup: %s)', (hasCup) => {
  const usual = { notation: '4d6', tray: undefined, physics: {}, flick: undefined, hasCup }
  const { table, thrown } = sceneOf(1, usual)
  const placesAt = (time) =>
    keepInView(table.frameAt(time))
      .pieces.slice(0, 4)
      .map(({ position }) => position)
  for (let time = thrown.start - 0.12; time < thrown.start + 0.5; time += 1 / 240) {
    const [before, after] = [placesAt(time), placesAt(time + 1 / 240)]
    expect(Math.max(...before.map((place, body) => distance(place, after[body])))).toBeLessThan(
      0.25,
    )
  }
})

test('old dice have all but gone before new ones show', () => {
  for (const { table, thrown } of scenes.slice(0, 6)) {
    for (let time = 0; time < 0.3; time += 1 / 60) {
      const { pieces } = table.frameAt(time)
      const strongest = (isNew) =>
        Math.max(
          0,
          ...pieces
            .filter(({ throwId }) => (throwId === thrown.id) === isNew)
            .map(({ opacity }) => opacity),
        )
      expect(Math.min(strongest(true), strongest(false))).toBeLessThan(0.1)
    }
  }
})
