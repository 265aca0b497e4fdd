import { roll, simulate } from '@pipkit/physics-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { orbit, project } from '../../appearance/camera'
import { fitCamera } from '../model/camera'
import { OBSTACLE_HEIGHT } from '../model/obstacles'
import { RIM } from '../model/rim'
import { createTable, lookOf, polygonArena, throwOf } from '../testing/frames'
import { readLabel } from '../testing/readLabel'
import { pixelsOf } from '../testing/watchWebGL'
import { createCanvasRenderer } from './canvas/createCanvasRenderer'
import { RING_LINE } from './effectLooks'
import { createWebGLRenderer } from './three/createWebGLRenderer'

const viewport = { width: 300, height: 220, pixelRatio: 1 }
const ignore = () => {}

function tableOf(props) {
  const table = createTable(props)
  table.viewport = viewport
  return table
}

describe.each([
  ['canvas', () => createCanvasRenderer(ignore)],
  ['webgl', () => createWebGLRenderer(tableOf().frameAt(0), { onStale: ignore, onLost: ignore })],
])('the %s renderer', (_, create) => {
  let renderer
  beforeAll(async () => {
    renderer = await create()
  })
  afterAll(() => renderer.dispose())

  /** Draws a frame, and gives the colour at any point of the table. */
  function draw(frame) {
    renderer.draw(frame)
    const { data } = pixelsOf(renderer.canvas)
    return (point) => {
      const { x, y } = project(frame.camera, point)
      const start = 4 * (Math.floor(y) * viewport.width + Math.floor(x))
      const [red, green, blue, alpha] = data.subarray(start, start + 4)
      return { red, green, blue, alpha }
    }
  }

  test('draws two throws in one frame, each in its own colour, material and font', () => {
    const red = { color: '#ff0000', pips: false, font: 'serif' }
    const blue = { color: '#0000ff', pips: false, font: 'serif' }
    /** The colours on top of two dice, which lie at the left and at the right. */
    function topsOf(leftProps, rightProps) {
      const table = tableOf({ surface: 'transparent' })
      for (const props of [rightProps, leftProps]) {
        table.add({ ...throwOf('d6', { values: [1] }), look: lookOf(props).dice }, 0)
      }
      const frame = table.frameAt(9)
      const places = [-2, 2]
      for (const [at, piece] of frame.pieces.entries()) piece.position = [places[at], 0.5, 0]
      const colorAt = draw(frame)
      const offsets = Array.from({ length: 15 }, (_, step) => 0.04 * (step - 7))
      return places.map((place) =>
        offsets.flatMap((x) => offsets.map((z) => colorAt([place + x, 1, z]))),
      )
    }

    const [left, right] = topsOf(red, blue)
    const shareOf = (colors, test) => colors.filter(test).length / colors.length
    expect(shareOf(left, ({ red, blue }) => red > blue + 100)).toBeGreaterThan(0.6)
    expect(shareOf(right, ({ red, blue }) => blue > red + 100)).toBeGreaterThan(0.6)
    const changed = (before, after) =>
      before.filter(
        (color, at) =>
          Math.abs(color.blue - after[at].blue) + Math.abs(color.red - after[at].red) > 8,
      ).length
    for (const change of [{ theme: 'metal' }, { font: 'sans-serif' }]) {
      const [newLeft, newRight] = topsOf(red, { ...blue, ...change })
      expect(changed(left, newLeft)).toBe(0)
      expect(changed(right, newRight)).toBeGreaterThan(10)
    }
  })

  test.each([
    ['coin', '2dc', [1, 0], ['H', 'T']],
    ...[14, 16, 24, 30].map((sides) => {
      const values = Array.from({ length: sides }, (_, at) => at + 1)
      return [`d${sides}`, `${sides}d${sides}`, values, values.map(String)]
    }),
  ])('every face of a %s is read back from the pixels', (shape, notation, values, texts) => {
    const rolled = roll(notation, { seed: 1, values })
    const table = tableOf({ surface: 'transparent', color: '#0000c0', ink: '#ffff00' })
    table.add({ roll: rolled, trajectory: simulate(rolled, { solids: 'all' }) }, 0)
    const frame = table.frameAt(60)
    // Close up, as small type is bent to fit its pixels.
    const camera = { ...orbit(12, 1.4), zoom: 1200, centre: { x: 150, y: 120 } }
    const read = frame.pieces.map((resting) => {
      const piece = { ...resting, position: [0, resting.position[1], 0] }
      const colorAt = draw({ ...frame, camera, finalCamera: camera, pieces: [piece] })
      return [piece.shape, readLabel(piece, (point) => colorAt(point).red)]
    })
    expect(read).toEqual(texts.map((text) => [shape, text]))
  })

  test('a ring on the floor stops at the rim, and one round a die in the row does not', () => {
    const table = tableOf()
    table.setAside({ roll: null, held: [] }, 0)
    table.lay(throwOf('0d6', {}, { tray: { width: 7, depth: 6 } }))
    const redAt = (z, middle) => {
      const radius = Math.abs(z - middle) / RING_LINE
      const position = [0, 0.01, middle]
      const sprites = [{ kind: 'ring', position, radius, color: [1, 0, 0], opacity: 1 }]
      return draw({ ...table.frameAt(0), effects: { sprites } })([0, 0, z]).red
    }
    expect(redAt(0, 2.3)).toBeGreaterThan(100)
    expect(redAt(4.6, 2.3)).toBe(0)
    expect(redAt(4.6, 6.5)).toBeGreaterThan(100)
  })

  test('draws a round tray and its obstacles that stop at it', () => {
    const table = tableOf({ surfaceColor: '#00ff00', rimColor: '#ff0000' })
    const obstacles = [
      { x: -1.5, z: 0, radius: 1 },
      { x: 4, z: 0, width: 6, depth: 1 },
    ]
    table.lay(throwOf('0d6', {}, { tray: { width: 8, depth: 8, shape: 'round' }, obstacles }))
    const colorAt = draw(table.frameAt(0))
    const isWood = ({ red, green }) => red > green + 80
    expect(isWood(colorAt([-1.5, OBSTACLE_HEIGHT, 0]))).toBe(true)
    expect(isWood(colorAt([2, OBSTACLE_HEIGHT, 0]))).toBe(true)
    expect(isWood(colorAt([0, 0, 2]))).toBe(false)
    expect(colorAt([5.5, OBSTACLE_HEIGHT, 0]).alpha).toBe(0)
    expect(colorAt([3.9, 0, 3.9]).alpha).toBe(0)
    const middleOfRim = 4 + RIM.gap + RIM.width / 2
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.3) {
      const point = [middleOfRim * Math.cos(angle), RIM.height, middleOfRim * Math.sin(angle)]
      expect(isWood(colorAt(point))).toBe(true)
    }
  })

  test('an obstacle hides the foot of a die that is behind it', () => {
    const table = tableOf({ color: '#0000ff', rimColor: '#ff0000' })
    const obstacles = [{ x: 0, z: 0, width: 3, depth: 1 }]
    table.lay(throwOf('1d6', {}, { tray: { width: 7, depth: 6 }, obstacles }))
    const frame = table.frameAt(0)
    const upright = { ...frame.pieces[0], quaternion: [0, 0, 0, 1], position: [0, 0.5, -1.02] }
    const colorAt = draw({ ...frame, pieces: [upright] })
    const foot = colorAt([0, 0.3, -0.52])
    const top = colorAt([0.1, 1, -0.7])
    expect(foot.red).toBeGreaterThan(foot.blue + 50)
    expect(top.blue).toBeGreaterThan(top.red + 50)
  })

  test('draws a hexagonal arena: floor up to each wall, then rim, then the page', () => {
    const arena = polygonArena(6, 4, 0.2)
    const camera = fitCamera(arena, viewport)
    const frame = tableOf({ surfaceColor: '#00ff00', rimColor: '#ff0000' }).frameAt(0)
    const colorAt = draw({ ...frame, arena, camera, finalCamera: camera })
    for (const { nx, nz, distance } of arena.walls) {
      const at = (out, height) => colorAt([-nx * (distance + out), height, -nz * (distance + out)])
      const floor = at(-0.4, 0)
      const rim = at(RIM.gap + RIM.width / 2, RIM.height)
      expect(floor.green).toBeGreaterThan(floor.red + 80)
      expect(rim.red).toBeGreaterThan(rim.green + 80)
      expect(at(RIM.gap + RIM.width + 0.28, 0).alpha).toBeLessThan(128)
    }
  })
})
