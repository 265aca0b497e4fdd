import { turnAbout } from '@pipkit/physics-core/internal'
import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { orbit, project } from '../../../../appearance/camera'
import { RIM } from '../../../model/rim'
import { createTable, throwOf } from '../../../testing/frames'
import { countPixels, pixelsOf } from '../../../testing/watchWebGL'
import { createWebGLRenderer } from '../createWebGLRenderer'
import { TableObjects } from '../TableObjects'

const SIDE = 128
const TRAY = { width: 8, depth: 6 }
const PAGE = { surface: 'transparent' }
const ignore = () => {}

/** Dice of one shape, upright at the origin unless they say otherwise, seen from almost above. */
function frameOf({ look, dice = [], shape = 'd6', scale = 40, at = [0, 0, 0], asked = 'low' }) {
  const table = createTable(look)
  table.viewport = { width: SIDE, height: SIDE, pixelRatio: 1 }
  table.quality = { asked, isRealTime: false }
  table.lay(throwOf(shape, {}, { tray: TRAY }))
  const frame = table.frameAt(0)
  const lens = { ...orbit(100, 1.56), zoom: 100 * scale, centre: { x: 0, y: 0 } }
  const { x, y } = project(lens, at)
  const camera = { ...lens, centre: { x: SIDE / 2 - x, y: SIDE / 2 - y } }
  const upright = { ...frame.pieces[0], position: [0, 0.5, 0], quaternion: [0, 0, 0, 1] }
  const pieces = dice.map((die) => ({ ...upright, ...die }))
  return { ...frame, camera, finalCamera: camera, pieces }
}

let renderer
beforeAll(async () => {
  renderer = await createWebGLRenderer(frameOf({}), { onStale: ignore, onLost: ignore })
})
afterAll(() => renderer.dispose())

function draw(options) {
  const frame = frameOf(options)
  renderer.draw(frame)
  const pixels = pixelsOf(renderer.canvas)
  function colorAt(point) {
    const { x, y } = project(frame.camera, point)
    const start = 4 * (Math.floor(y) * SIDE + Math.floor(x))
    const [red, green, blue, alpha] = pixels.data.subarray(start, start + 4)
    return { red, green, blue, alpha }
  }
  return { pixels, colorAt }
}

const steps = (from, to, count) =>
  Array.from({ length: count }, (_, step) => from + ((to - from) * step) / count)
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
const channelOf = ({ data }, channel) => [...data].filter((_, at) => at % 4 === channel)

/** Beside a d6 at the origin, and wholly in its shadow. */
const IN_SHADOW = [0.78, 0, 0.4]
/** Too high for a contact. Its shadow falls there too. */
const FLYING = { position: [-0.4, 2.2, -0.3] }
const SHADOWED = steps(0.56, 0.9, 12).flatMap((x) => steps(0, 0.75, 24).map((z) => [x, 0, z]))

test('a shadow keeps the colour of the floor, and a heap of them is never black', () => {
  const look = { surfaceColor: '#40c080' }
  const [lit, one, heap] = [0, 1, 5].map((count) => {
    const dice = Array(count).fill(FLYING)
    return draw({ look, dice }).colorAt([0.7, 0, 0.5])
  })
  for (const channel of ['red', 'green', 'blue']) {
    expect(one[channel] / lit[channel]).toBeGreaterThan(0.6)
    expect(one[channel] / lit[channel]).toBeLessThan(0.8)
    expect(heap[channel] / lit[channel]).toBeGreaterThan(0.25)
  }
})

test('on the page, shadows that overlap are no darker than one', () => {
  const [one, heap] = [1, 5].map(
    (count) => draw({ look: PAGE, dice: Array(count).fill(FLYING) }).colorAt(IN_SHADOW).alpha,
  )
  expect(one).toBeGreaterThan(50)
  expect(heap).toBe(one)
})

test('a shadow is crisp under a die that lies, soft under one that flies, and darkest at the touch', () => {
  function edgeWidth(height) {
    const middle = [height / 2, 0, 0.36 * height]
    const { colorAt } = draw({ look: PAGE, dice: [{ position: [0, height, 0] }], at: middle })
    const alphas = steps(0.55, 1.55, 100).map((x) => colorAt([middle[0] + x, 0, middle[2]]).alpha)
    return (
      alphas.filter((alpha) => alpha > 0.15 * alphas[0] && alpha < 0.85 * alphas[0]).length / 100
    )
  }
  expect(edgeWidth(0.5)).toBeLessThan(0.2)
  expect(edgeWidth(2.5)).toBeGreaterThan(1.5 * edgeWidth(0.5))

  const { colorAt } = draw({ look: PAGE, dice: [{}], scale: 90 })
  const [touching, near] = [-0.52, -0.68].map((x) => colorAt([x, 0, 0]).alpha)
  expect(touching).toBeGreaterThan(2 * near)
  expect(touching).toBeGreaterThan(80)
})

/** How much redder than green the floor is at each point of the shadow, laid over white. */
function rednessOf(look, die = {}) {
  const { colorAt } = draw({ look: { color: '#e01020', ...look }, dice: [die] })
  return SHADOWED.map(colorAt).map(({ red, green, alpha }) => ((red - green) * alpha) / 255)
}

test.each([
  ['felt', {}],
  ['wood', { surface: 'wood' }],
  ['a pale floor', { surfaceColor: '#d9d4c8' }],
  ['the page', PAGE],
])('a clear die casts its colour on %s, with a bright spot', (_, floor) => {
  const opaque = rednessOf(floor)
  const clear = rednessOf({ ...floor, theme: 'casino' })
  expect(mean(clear)).toBeGreaterThan(mean(opaque) + 30)
  expect(Math.max(...clear)).toBeGreaterThan(Math.min(...clear) + 30)
})

test('a die that is too dark to see through casts no light', () => {
  const shadowOf = (theme) =>
    draw({ look: { theme, color: '#180810' }, dice: [{}] }).colorAt(IN_SHADOW)
  expect(shadowOf('casino')).toEqual(shadowOf('ivory'))
})

test('the light of a clear die changes as it turns', () => {
  const look = { ...PAGE, theme: 'casino' }
  const [before, after] = [0, 0.5].map((angle) => {
    const die = { quaternion: turnAbout([0, 1, 0], angle) }
    return rednessOf(look, die).filter((_, at) => Math.hypot(...SHADOWED[at]) > 0.72)
  })
  expect(Math.max(...before.map((value, at) => Math.abs(value - after[at])))).toBeGreaterThan(30)
})

test('a die that is set aside casts its shadow on the page, and one that flies in does not', () => {
  const at = [0.78, 0, 5.4]
  const alphaOf = (settled) =>
    draw({ dice: [{ position: [0, 0.5, 5], settled }], at }).colorAt(at).alpha
  expect(alphaOf(1)).toBeGreaterThan(50)
  expect(alphaOf(0)).toBe(0)
})

test('a die beside the rim shades it', () => {
  const at = [TRAY.width / 2 + RIM.gap + 0.12, RIM.height, 0.25]
  const redWith = (x) =>
    draw({ shape: 'd20', dice: [{ position: [x, 0.9, 0] }], at, asked: 'high' }).colorAt(at).red
  expect(redWith(3.35)).toBeLessThan(0.85 * redWith(0))
})

test.each(['felt', 'wood'])(
  '%s has fine detail close up, and does not alias far off',
  (surface) => {
    function greenAt(scale) {
      const { data } = draw({ look: { surface, surfaceColor: '#b09070' }, scale }).pixels
      return (x, y) => data[4 * ((SIDE / 2 + y) * SIDE + SIDE / 2 + x) + 1]
    }
    const square = (from, to) =>
      steps(from, to, to - from).flatMap((y) => steps(from, to, to - from).map((x) => ({ x, y })))
    const [close, near, far] = [200, 48, 12].map(greenAt)
    const detail = square(-16, 16).map(({ x, y }) => Math.abs(close(x, y) - close(x, y + 1)))
    expect(mean(detail)).toBeGreaterThan(2.5)

    // A pixel of the small picture is the mean of the sixteen that it stands for.
    const errors = square(-16, 16).map(({ x, y }) => {
      const covered = square(0, 4).map((part) => near(4 * x + part.x, 4 * y + part.y))
      return Math.abs(far(x, y) - mean(covered))
    })
    expect(mean(errors)).toBeLessThan(3)
  },
)

test.each([
  ['the rim', { at: [-4, 0.5, -3], scale: 100 }],
  [
    'a die',
    { look: PAGE, dice: [{ shadow: 0, quaternion: turnAbout([0, 1, 0], 0.5) }], scale: 80 },
  ],
])('the edge of %s against the page has no steps', (_, options) => {
  const [stepped, smooth] = ['low', 'high'].map((asked) => draw({ ...options, asked }).pixels)
  /** Four samples give three shades between nothing and everything. */
  const shadesOf = (pixels) => new Set(channelOf(pixels, 3).filter((alpha) => alpha > 100)).size
  const inside = (pixels) => countPixels(pixels, (_red, _green, _blue, alpha) => alpha === 255)
  expect(shadesOf(smooth)).toBeGreaterThan(shadesOf(stepped) + 15)
  // It is not merely blurred: about a line of pixels is given up to the edge.
  expect(inside(stepped) - inside(smooth)).toBeLessThan(3 * SIDE)
})

test('where a scene casts the shadows of dice on its own floor, only their contact is added', () => {
  const three = new WebGLRenderer({ alpha: true })
  const objects = new TableObjects({ isStudioLit: false, onStale: ignore, compile: async () => {} })
  onTestFinished(() => {
    objects.dispose()
    three.dispose()
    three.forceContextLoss()
  })
  three.setSize(40, 40)
  const camera = new OrthographicCamera(-2, 2, 2, -2).translateY(5).rotateX(-Math.PI / 2)
  objects.update(frameOf({ look: PAGE, dice: [{}] }), 'fine')
  objects.group.getObjectByName('d6').visible = false
  const scene = new Scene().add(objects.group)
  const [ours, theirs] = [false, true].map((enabled) => {
    three.shadowMap.enabled = enabled
    three.render(scene, camera)
    const alphas = channelOf(pixelsOf(three.domElement), 3)
    return { under: alphas[20 * 40 + 20], beside: alphas[26 * 40 + 28] }
  })
  expect(theirs.under).toBeGreaterThan(100)
  expect(ours.beside).toBeGreaterThan(50)
  expect(theirs.beside).toBeLessThan(25)
})
