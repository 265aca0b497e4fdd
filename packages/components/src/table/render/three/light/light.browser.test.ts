import { solids } from '@pipkit/physics-core/internal'
import { Quaternion, Vector3 } from 'three'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { project } from '../../../../appearance/camera'
import { createTable, polygonArena, throwOf } from '../../../testing/frames'
import { pixelsOf } from '../../../testing/watchWebGL'
import { createWebGLRenderer } from '../createWebGLRenderer'

const viewport = { width: 160, height: 140, pixelRatio: 1 }
const ignore = () => {}
const UPRIGHT = [0, 0, 0, 1]

/** One die at rest in the middle of a small tray. */
function frameOf(props, { notation = 'd6', quality = 'low' } = {}) {
  const table = createTable(props)
  table.viewport = viewport
  table.quality = { asked: quality, isRealTime: false }
  table.add(throwOf(notation, { values: [1] }, { tray: { width: 5, depth: 4 } }), 0)
  const frame = table.frameAt(9)
  const [piece] = frame.pieces
  piece.position = [0, piece.position[1], 0]
  return frame
}

let renderer
beforeAll(async () => {
  renderer = await createWebGLRenderer(frameOf({ theme: 'glass' }), {
    onStale: ignore,
    onLost: ignore,
  })
})
afterAll(() => renderer.dispose())

/** Draws a frame, and gives the colours at some points of the table. */
function colorsAt(frame, points) {
  renderer.draw(frame)
  const { data } = pixelsOf(renderer.canvas)
  return points.map((point) => {
    const { x, y } = project(frame.camera, point)
    const start = 4 * (Math.floor(y) * viewport.width + Math.floor(x))
    const [red, green, blue, alpha] = data.subarray(start, start + 4)
    return { red, green, blue, alpha }
  })
}

const offsets = Array.from({ length: 13 }, (_, step) => 0.05 * (step - 6))
const TOP_FACE = offsets.flatMap((x) => offsets.map((z) => [x, 1, z]))
const mean = (colors, measure) =>
  colors.reduce((sum, color) => sum + measure(color), 0) / colors.length
const redness = ({ red, blue }) => red - blue
const brightness = ({ red, green, blue }) => (red + green + blue) / 3

/** How much redder some points are over a red floor than over a blue one. */
function floorShownAt(points, theme, options) {
  const [overRed, overBlue] = ['#c02020', '#2020c0'].map((surfaceColor) =>
    mean(colorsAt(frameOf({ theme, surfaceColor, ink: '#ffffff' }, options), points), redness),
  )
  return overRed - overBlue
}

test('the floor shows through glass, and not through obsidian', () => {
  expect(floorShownAt(TOP_FACE, 'glass')).toBeGreaterThan(120)
  expect(floorShownAt(TOP_FACE, 'obsidian')).toBeLessThan(10)
  expect(floorShownAt(TOP_FACE, { material: 'glass', color: '#d8f1f7' })).toBeLessThan(20)
})

test('with no tray, the page shows through glass, and not through obsidian', () => {
  const alphaOf = (theme) =>
    mean(colorsAt(frameOf({ theme, surface: 'transparent' }), TOP_FACE), ({ alpha }) => alpha)
  expect(alphaOf('glass')).toBeLessThan(200)
  expect(alphaOf('glass')).toBeGreaterThan(60)
  expect(alphaOf('obsidian')).toBe(255)
})

test('the pips underneath show through the top, more faintly than its own', () => {
  /** The top face, when only the label with this text is painted. */
  function topWith(text) {
    const frame = frameOf({ theme: 'glass', ink: '#ffffff' })
    const [piece] = frame.pieces
    const blank = { ...piece.look.labels[0], key: 'blank', text: '', pips: false }
    const labels = piece.look.labels.map((label) => (label.text === text ? label : blank))
    piece.look = { ...piece.look, labels }
    return colorsAt(frame, TOP_FACE).map(brightness)
  }
  const bare = topWith('')
  const strengthOf = (text) => Math.max(...topWith(text).map((shown, at) => shown - bare[at]))
  const [near, far] = [strengthOf('1'), strengthOf('6')]
  expect(far).toBeGreaterThan(10)
  expect(far).toBeLessThan(near / 2)
})

test('metal mirrors the floor in the faces that slant towards it', () => {
  const ring = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12)
  const sides = ring.map((angle) => [0.55 * Math.cos(angle), 0.85, 0.55 * Math.sin(angle)])
  const chrome = { material: 'metal', color: '#e0e0e0' }
  expect(floorShownAt(sides, chrome, { notation: 'd12' })).toBeGreaterThan(100)
})

test('no side of a metal d20 outshines its result, whichever way it lies', () => {
  const frame = frameOf({ theme: 'metal' }, { notation: 'd20' })
  const [piece] = frame.pieces
  const { faces, inradius } = solids.d20
  const turn = new Quaternion(...piece.quaternion)
  const eighth = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 4)
  for (let step = 0; step < 8; step++) {
    piece.quaternion = turn.premultiply(eighth).toArray()
    const byHeight = faces
      .map(({ normal }) => new Vector3(...normal).applyQuaternion(turn).multiplyScalar(inradius))
      .sort((a, b) => b.y - a.y)
    const patches = byHeight.slice(0, 4).map(({ x, y, z }) =>
      offsets.slice(3, 10).flatMap((across) => [
        [x + across, y + inradius, z],
        [x, y + inradius, z + across],
      ]),
    )
    const shown = colorsAt(frame, patches.flat()).map(brightness)
    const [top, ...sides] = patches.map(({ length }) => Math.max(...shown.splice(0, length)))
    expect(Math.max(...sides)).toBeLessThan(1.15 * top)
  }
})

test('a die is darkened by a neighbour, takes its colour, and is shaded by the rim', () => {
  const white = { theme: { color: '#ffffff' }, pips: false, ink: '#ffffff' }
  /** The front of a die that stands at `z`, with perhaps another diagonally in front of it. */
  function front({ z = 0, neighbour, arena }) {
    const frame = frameOf(white, { quality: 'high' })
    const die = { ...frame.pieces[0], quaternion: UPRIGHT, position: [0, 0.5, z] }
    const other = {
      ...die,
      position: [-0.75, 0.5, z + 1.02],
      look: { ...die.look, color: neighbour },
    }
    frame.pieces = neighbour ? [die, other] : [die]
    frame.arena = arena ?? frame.arena
    const points = [0.6, 0.7, 0.8].flatMap((y) => [-0.1, 0, 0.1].map((x) => [x, y, z + 0.5]))
    return colorsAt(frame, points)
  }
  const alone = mean(front({}), brightness)
  const byGrey = front({ neighbour: [0.5, 0.5, 0.5] })
  expect(mean(byGrey, brightness)).toBeLessThan(0.85 * alone)
  expect(mean(front({ neighbour: [1, 0, 0] }), redness)).toBeGreaterThan(mean(byGrey, redness) + 5)
  const z = frameOf(white).arena.depth / 2 - 0.5
  const inTheOpen = mean(front({ z, arena: polygonArena(4, 20, Math.PI / 4) }), brightness)
  expect(mean(front({ z }), brightness)).toBeLessThan(0.9 * inTheOpen)
})
