import { roll, simulate } from '@pipkit/physics-core'
import { arenaOf, turnAbout } from '@pipkit/physics-core/internal'
import { expect, test, vi } from 'vitest'
import { project } from '../../../appearance/camera'
import { themes } from '../../../appearance/themes'
import { fitCamera } from '../../model/camera'
import { RIM } from '../../model/rim'
import { lookOf } from '../../testing/frames'
import { createCanvasRenderer } from './createCanvasRenderer'

const arena = arenaOf({ width: 8, depth: 6 })
const viewport = { width: 320, height: 240, pixelRatio: 2 }
const camera = fitCamera(arena, viewport)
const six = roll('1d6', { values: [6] })
const cube = (changes) => ({
  shape: 'd6',
  face: 1,
  labels: [...'123456'],
  die: 0,
  position: [0, 0.5, 0],
  quaternion: [0, 0, 0, 1],
  size: 1,
  settled: 1,
  dim: 0,
  opacity: 1,
  shadow: changes?.opacity ?? 1,
  ...changes,
})
/** On top of the cube, clear of any pip. */
const TOP = [0.12, 1, 0.12]

/** Draws one frame, and gives the colour at any point of the table. */
function draw(contents, props = {}, renderer = createCanvasRenderer(() => {})) {
  const { pieces = [], sprites = [], cup, seenBy = camera } = contents
  const look = lookOf({ color: '#0000ff', ink: '#ffffff', ...props })
  const sixes = { dice: [six.dice[0], six.dice[0]] }
  renderer.draw({
    viewport,
    camera: seenBy,
    finalCamera: camera,
    arena,
    arenaLook: look.arena(),
    pieces: pieces.map((piece) => ({ look: look.dice(piece, sixes), ...piece })),
    effects: { sprites, cup },
  })
  const { width, height } = renderer.canvas
  const { data } = renderer.canvas.getContext('2d').getImageData(0, 0, width, height)
  return (point) => {
    const { x, y } = project(seenBy, point)
    const [red, green, blue, alpha] = data.subarray(
      4 * (Math.round(2 * y) * width + Math.round(2 * x)),
    )
    return { red, green, blue, alpha, isDie: blue > 150 && red < 120 }
  }
}

test('it draws the tray that is asked for, or only shadows', () => {
  const renderer = createCanvasRenderer(() => {})
  const floor = (props) => draw({}, props, renderer)([1, 0, 1])
  const [felt, wood] = [floor({}), floor({ surface: 'wood' })]
  expect([felt.green > 2 * felt.red, wood.red > wood.green]).toEqual([true, true])
  expect(
    draw({}, { rimColor: '#ff0000' }, renderer)([0, RIM.height, 3 + RIM.gap + RIM.width / 2]).red,
  ).toBeGreaterThan(180)
  const overlay = draw({ pieces: [cube()] }, { surface: 'transparent' }, renderer)
  expect(overlay([-2, 0, -2]).alpha).toBe(0)
  expect(overlay([0.62, 0, 0.3])).toMatchObject({ blue: 0, alpha: expect.toSatisfy((a) => a > 30) })
})

test.each([1, 2, 3, 4, 5, 6])('a simulated %i is drawn with that many pips on top', (value) => {
  const result = roll('1d6', { seed: value, values: [value] })
  const { bodies, poseAt, duration } = simulate(result)
  const { quaternion } = poseAt(0, duration)
  const at = draw({ pieces: [cube({ ...bodies[0], quaternion })] }, { surface: 'transparent' })
  const ring = (radius) =>
    Array.from({ length: 72 }, (_, step) => {
      const angle = (step * Math.PI) / 36
      return at([radius * Math.cos(angle), 1, radius * Math.sin(angle)]).red > 200
    })
  const runs = (inked) => inked.filter((isInk, step) => isInk && !inked.at(step - 1)).length
  expect(runs(ring(0.29)) + Number(at([0, 1, 0]).red > 200)).toBe(value)
})

test('a white page shows through pale glass, but does not turn a red die pink', () => {
  const cover = (theme) =>
    draw({ pieces: [cube()] }, { theme, color: undefined, surface: 'transparent' })(TOP).alpha
  expect(cover('glass')).toBeLessThan(180)
  expect(cover('casino')).toBeGreaterThan(244)
})

test('size, dim and glow change a die', () => {
  expect(draw({ pieces: [cube()] })(TOP).isDie).toBe(true)
  expect(draw({ pieces: [cube({ size: 0 })] })(TOP).isDie).toBe(false)
  expect(draw({ pieces: [cube({ dim: 1 })] })(TOP).blue).toBeLessThan(120)
  const beside = (settled) =>
    draw({ pieces: [cube({ settled })] }, { highlight: true })([-0.7, 0, 0])
  expect(beside(1).red).toBeGreaterThan(beside(0).red + 80)
})

test('a higher die covers a lower one, whatever their order', () => {
  const pieces = [cube({ die: 1, position: [0, 1.6, 0.4] }), cube()]
  expect(draw({ pieces }, { color: ['#ff0000', '#0000ff'] })(TOP).isDie).toBe(true)
})

test('the near rim hides the foot of a die that lies against it', () => {
  const behindRim = [0, RIM.height, 3 + RIM.gap + 0.1]
  const poking = cube({ position: [0, 0.5, 2.9] })
  expect(draw({ pieces: [poking] }, { surface: 'transparent' })(behindRim).isDie).toBe(true)
  expect(draw({ pieces: [poking] })(behindRim)).toEqual(draw({})(behindRim))
})

test('a crowd is drawn whole', () => {
  const places = Array.from({ length: 35 }, (_, at) => [(at % 7) - 3, Math.floor(at / 7) - 2])
  const pieces = places.map(([x, z]) => cube({ position: [x, 0.4, z], size: 0.8 }))
  const at = draw({ pieces })
  expect(places.filter(([x, z]) => !at([x + 0.1, 0.8, z + 0.1]).isDie)).toEqual([])
})

test('dots and strokes are drawn', () => {
  const paint = { radius: 0.2, color: [1, 0, 0], opacity: 1 }
  const sprites = [
    { ...paint, kind: 'dot', position: [-2, 1, 0] },
    { ...paint, kind: 'stroke', position: [1, 0, 0], end: [3, 0, 0] },
  ]
  const at = draw({ sprites })
  expect([at([-2, 1, 0]).red, at([2, 0, 0]).red]).toEqual([255, 255])
})

test('a mark on the floor stays under a die that starts to fade', () => {
  const sprites = [{ kind: 'spot', position: [0, 0, 0], radius: 4, color: [1, 0, 0], opacity: 1 }]
  const at = draw({ sprites, pieces: [cube({ opacity: 0.95 })] }, { surface: 'transparent' })
  expect([at(TOP).isDie, at([-1.5, 0, 0]).red]).toEqual([true, 255])
})

test('the cup shows a die through its mouth, and hides it behind its near wall', () => {
  const profile = [
    [0, 0],
    [1.5, 0],
    [1.5, 3],
    [1.3, 3],
    [1.3, 0.2],
    [0, 0.2],
  ].map(([radius, height]) => ({ radius, height }))
  const isSeen = (quaternion, base, position) => {
    const cup = { profile, position: base, quaternion, size: 1, opacity: 1, shadow: 1 }
    const top = [position[0] + 0.12, position[1] + 0.5, position[2] + 0.12]
    return draw({ cup, pieces: [cube({ position })] })(top).isDie
  }
  const onItsSide = turnAbout([0, 0, 1], -Math.PI / 2)
  expect(isSeen([0, 0, 0, 1], [0, 0, 0], [0, 1, -0.4])).toBe(true)
  expect(isSeen(onItsSide, [-1.5, 1.5, 0], [0, 1.5, 0])).toBe(false)
  expect(isSeen(onItsSide, [-1.5, 1.5, 0], [0, 4, 0.8])).toBe(true)
})

/** Places all over the top of the cube. */
const ON_TOP = [-0.3, -0.15, 0.15, 0.3].flatMap((x) =>
  [-0.3, -0.15, 0.15, 0.3].map((z) => [x, 1, z]),
)
const topOf = (at) => ON_TOP.map(at).flatMap(({ red, green, blue }) => [red, green, blue])
const furthest = (a, b) => Math.max(...a.map((part, at) => Math.abs(part - b[at])))

test('each theme draws differently, and the floor shows through the clear ones', () => {
  const renderers = [createCanvasRenderer(() => {}), createCanvasRenderer(() => {})]
  const tops = Object.keys(themes).map((theme) => {
    const [onDark, onPale] = ['#000000', '#ffffff'].map((surfaceColor, at) => {
      const props = { theme, color: undefined, surfaceColor }
      return topOf(draw({ pieces: [cube()] }, props, renderers[at]))
    })
    const isClear = ['casino', 'gem', 'glass', 'frosted'].includes(theme)
    expect(furthest(onDark, onPale) > 8, theme).toBe(isClear)
    return onDark
  })
  for (const [at, top] of tops.entries()) {
    for (const other of tops.slice(0, at)) expect(furthest(top, other)).toBeGreaterThan(20)
  }
})

test('a texture covers a die once it has loaded, and one that fails leaves its colour', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const onStale = vi.fn()
  const renderer = createCanvasRenderer(onStale)
  const top = (texture) =>
    draw({ pieces: [cube()] }, { theme: { color: '#0000ff', texture } }, renderer)(TOP)
  const red = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="5"><path d="M0 0h9v5H0" fill="red"/></svg>`
  const broken = 'data:image/png,nothing'
  expect([top(red).isDie, top(broken).isDie]).toEqual([true, true])
  await expect.poll(() => logged.mock.calls.join()).toContain(broken)
  await expect.poll(() => top(red).red).toBeGreaterThan(200)
  expect(onStale).toHaveBeenCalled()
  expect(top(broken).isDie).toBe(true)
  logged.mockRestore()
})

test('a die fades as one thing', () => {
  const renderer = createCanvasRenderer(() => {})
  const [gone, half, whole] = [0, 0.5, 1].map((opacity) =>
    draw({ pieces: [cube({ opacity, shadow: 0 })] }, { theme: 'marble' }, renderer),
  )
  const places = (at) => [...topOf(at), at([0, 1, 0]).red]
  const between = places(gone).map((part, at) => (part + places(whole)[at]) / 2)
  expect(furthest(places(half), between)).toBeLessThan(4)
})

test('a die that lies still looks as it did, until something about it changes', () => {
  const renderer = createCanvasRenderer(() => {})
  const look = lookOf({ theme: 'wood' }).dice(cube(), six)
  const seen = (changes, by = renderer) =>
    topOf(draw({ pieces: [cube({ look, ...changes })] }, {}, by))
  const [first, , third] = [seen(), seen(), seen()]
  expect(furthest(first, third)).toBeLessThan(4)
  for (const changes of [{ dim: 1 }, { position: [0.2, 0.5, 0] }]) {
    expect(seen(changes)).toEqual(
      seen(
        changes,
        createCanvasRenderer(() => {}),
      ),
    )
  }
})

test('shadows that overlap do not add up to black', () => {
  const heap = Array.from({ length: 10 }, () => cube())
  const { red } = draw({ pieces: heap }, { surfaceColor: '#ffffff' })([0.75, 0, 0.3])
  expect(red).toBeGreaterThan(60)
  expect(red).toBeLessThan(150)
})

test('the tray follows a zoom, and is painted afresh once that stops', async () => {
  const onStale = vi.fn()
  const renderer = createCanvasRenderer(onStale)
  const seenBy = { ...camera, zoom: 1.3 * camera.zoom }
  const floor = (at) =>
    [
      [-3, 0, 0],
      [3, 0, 2],
      [1, 0, 1],
    ].map((point) => at(point).green)
  const fresh = floor(draw({ seenBy }))
  draw({}, {}, renderer)
  expect(furthest(floor(draw({ seenBy }, {}, renderer)), fresh)).toBeLessThan(15)
  await expect.poll(() => onStale.mock.calls.length).toBe(1)
  expect(floor(draw({ seenBy }, {}, renderer))).toEqual(fresh)
})
