import { roll, simulate } from '@pipkit/physics-core'
import { arenaOf, turnAbout } from '@pipkit/physics-core/internal'
import { expect, test } from 'vitest'
import { project } from '../../../appearance/camera'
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
  const { pieces = [], sprites = [], cup } = contents
  const look = lookOf({ color: '#0000ff', ink: '#ffffff', ...props })
  const sixes = { dice: [six.dice[0], six.dice[0]] }
  renderer.draw({
    viewport,
    camera,
    finalCamera: camera,
    arena,
    arenaLook: look.arena(),
    pieces: pieces.map((piece) => ({ ...piece, look: look.dice(piece, sixes) })),
    effects: { sprites, cup },
  })
  const { width, height } = renderer.canvas
  const { data } = renderer.canvas.getContext('2d').getImageData(0, 0, width, height)
  return (point) => {
    const { x, y } = project(camera, point)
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
