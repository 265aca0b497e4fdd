import { readTopFace, shapes } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { createRef } from 'react'
import { Quaternion, Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cup, dust, marks, trails } from '..'
import { DiceTable } from '../react/DiceTable'
import { createTable, throwOf } from '../testing/frames'
import { advance, canvasOf, mountTable, patiently } from '../testing/mountTable'
import { countPixels, drawnPose, isIvory, pixelsOf, watchWebGL } from '../testing/watchWebGL'
import { createWebGLRenderer } from './three/createWebGLRenderer'

/** For tests that look at meshes and calls, and not at pixels. */
const TINY = { style: { width: 60 } }
const range = (count) => [...Array(count).keys()]

/** Which labels, counted from 1, the mesh carries on its flat parts nearest to the top. */
function labelsOnTop(seen, shape, instance) {
  const { position, mark } = seen.meshes.get(shape).geometry.attributes
  const turn = new Quaternion(...drawnPose(seen, shape, instance).quaternion)
  const marked = range(position.count)
    .filter((at) => mark.getZ(at) >= 0)
    .map((at) => ({
      label: mark.getZ(at) + 1,
      y: new Vector3().fromBufferAttribute(position, at).applyQuaternion(turn).y,
    }))
  const top = Math.max(...marked.map(({ y }) => y))
  return marked.filter(({ y }) => y > top - 0.01).map(({ label }) => label)
}

async function finalPixels({ start, clock, canvas }, operation = (table) => table.roll()) {
  await start(operation)
  return act(async () => {
    clock.advance(60)
    return pixelsOf(canvas)
  })
}

test('every face of every shape is drawn as forced', async () => {
  const seen = watchWebGL()
  const { settle } = await mountTable({ surface: 'transparent' })
  for (const [shape, { faces }] of Object.entries(shapes)) {
    const values = range(faces.length).map((at) => at + 1)
    await settle((table) => table.roll(`${faces.length}${shape}`, { values }))
    expect(
      values.map((_, at) => readTopFace(shape, drawnPose(seen, shape, at).quaternion)),
    ).toEqual(values)
    // A d4's top corner is shared by its three visible sides, and each must say the same.
    const corners = faces[0].corners.length
    expect(values.map((_, at) => labelsOnTop(seen, shape, at))).toEqual(
      values.map((value) => Array(corners).fill(value)),
    )
  }
  await settle((table) => table.roll('4d%', { values: [1, 10, 60, 100] }))
  const faces = range(8).map((at) => readTopFace('d10', drawnPose(seen, 'd10', at).quaternion) % 10)
  expect(faces).toEqual([0, 1, 1, 0, 6, 0, 0, 0])
})

test('the pips that are painted on top are the value', async () => {
  const seen = watchWebGL()
  const view = await mountTable({
    notation: 'd6',
    ink: '#f0f',
    tray: { width: 3, depth: 3 },
    surface: 'transparent',
  })
  for (const value of [1, 2, 3, 4, 5, 6]) {
    const { data, width, height } = await finalPixels(view, (table) =>
      table.roll({ values: [value], seed: value }),
    )
    const { position, quaternion } = drawnPose(seen, 'd6', 0)
    const { normal, up } = shapes.d6.faces[value - 1]
    const right = new Vector3(...up).cross(new Vector3(...normal))
    const inked = range(9).filter((spot) => {
      const { x, y } = new Vector3(...normal)
        .multiplyScalar(0.5)
        .addScaledVector(right, ((spot % 3) - 1) * 0.235)
        .addScaledVector(new Vector3(...up), (Math.floor(spot / 3) - 1) * 0.235)
        .applyQuaternion(new Quaternion(...quaternion))
        .add(position)
        .project(seen.camera)
      const at =
        4 * (Math.round(((1 - y) / 2) * height) * width + Math.round(((x + 1) / 2) * width))
      return data[at] > data[at + 1] + 60
    })
    expect(inked).toHaveLength(value)
  }
})

test('draw calls depend on the shapes in use, not on dice, theme or colours', async () => {
  const seen = watchWebGL()
  const { settle, update, clock, start } = await mountTable({
    seed: 1,
    theme: 'marble',
    color: ['red', 'teal', 'gold'],
    highlight: true,
    ...TINY,
  })
  const callsFor = async (notation) => {
    await settle((table) => table.roll(notation))
    await start((table) => table.reroll())
    await patiently(() => expect(clock.idle).toBe(false))
    seen.calls = 0
    // Before any die settles, which adds its contact with the floor.
    await advance(clock, 0.6)
    const { calls } = seen
    await advance(clock, 60)
    return calls
  }
  const oneShape = await callsFor('d6')
  expect(oneShape).toBeGreaterThan(0)
  expect(oneShape).toBeLessThanOrEqual(2 + 6)
  expect(await callsFor('40d6')).toBe(oneShape)
  const allShapes = await callsFor('d4+d6+d8+d10+d%+dF+d12+d20')
  expect(allShapes).toBe(oneShape + 2 * 5)
  update({ effects: [cup(), dust(), marks(), trails()] })
  expect(await callsFor('d4+d6+d8+d10+d12+d20')).toBe(allShapes + 2)
})

test('the first roll compiles no shader, whatever its shapes and number', async () => {
  const { settle } = await mountTable({ ...TINY, theme: 'gem', preview: false })
  const link = vi.spyOn(WebGL2RenderingContext.prototype, 'linkProgram')
  onTestFinished(() => link.mockRestore())
  const seen = watchWebGL()
  await settle((table) => table.roll('d4 + 33d6 + d20'))
  expect([...seen.meshes.keys()].sort()).toEqual(['d20', 'd4', 'd6'])
  expect(link).not.toHaveBeenCalled()
})

test('nothing is drawn at rest, even when the parent renders again', async () => {
  const seen = watchWebGL()
  const { settle, update, clock } = await mountTable({
    theme: { color: 'teal' },
    surface: 'transparent',
    ...TINY,
  })
  await settle()
  seen.calls = 0
  update({ theme: { color: 'teal' }, onResult() {} })
  for (const _ of range(3)) await new Promise(requestAnimationFrame)
  expect([seen.calls, clock.idle]).toEqual([0, true])
  update({ theme: { color: 'red' } })
  expect(seen.calls).toBeGreaterThan(0)
})

test('at twice the density numerals have twice the detail', async () => {
  const pureInk = async (ratio) => {
    vi.stubGlobal('devicePixelRatio', ratio)
    const view = await mountTable({
      notation: '4d12',
      seed: 1,
      // Large enough for fine detail at both densities, as small dice are sharpened.
      tray: { width: 8, depth: 6 },
      ink: '#f00',
      color: '#fff',
      surface: 'transparent',
    })
    const pixels = await finalPixels(view)
    expect(pixels.width).toBe(400 * ratio)
    view.unmount()
    return countPixels(pixels, (red, green) => red > 6 * green) / ratio ** 2
  }
  onTestFinished(() => vi.unstubAllGlobals())
  // Blur mixes ink with the die's colour, so a sharper picture has more pure ink per CSS pixel.
  expect(await pureInk(2)).toBeGreaterThan(1.15 * (await pureInk(1)))
})

test('colours go to their labels, and ink stays readable on each', async () => {
  const view = await mountTable({
    notation: 'd6[ice]+d6[tar]',
    seed: 2,
    color: { ice: 'oklch(0.9 0.2 140)', tar: 'navy' },
    surface: 'transparent',
  })
  const pixels = await finalPixels(view, (table) => table.roll({ values: [6, 6] }))
  expect(countPixels(pixels, (red, green) => green > red + 40)).toBeGreaterThan(300)
  expect(countPixels(pixels, (red, _, blue) => blue > red + 40)).toBeGreaterThan(300)
  expect(
    countPixels(pixels, (red, green, blue) => Math.min(red, green, blue) > 215),
  ).toBeGreaterThan(20)
})

test('labels that are painted in slices appear by themselves, and an empty throw is drawn', async () => {
  const { settle, update, canvas } = await mountTable({ ink: '#f0f', surface: 'transparent' })
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype
  let inked = 0
  const draw = vi.spyOn(WebGL2RenderingContext.prototype, 'drawElementsInstanced')
  onTestFinished(() => draw.mockRestore())
  draw.mockImplementation(function (...values) {
    drawElementsInstanced.apply(this, values)
    inked = countPixels(pixelsOf(canvas), (red, green) => red > green + 40)
  })
  await settle((table) => table.roll('d101 + d211 + d307 + d401 + d503'))
  await patiently(() => expect(inked).toBeGreaterThan(50))

  update({ tray: { width: 2, depth: 2 } })
  expect((await settle((table) => table.roll('d%', { values: [42] }))).total).toBe(42)
  expect(canvas.isConnected).toBe(true)
})

test('dice that lie there keep their labels while many more are painted', async () => {
  const table = createTable({ ink: '#ff00ff', surface: 'transparent' })
  table.viewport = { width: 300, height: 220, pixelRatio: 1 }
  table.lay(throwOf('d6', { values: [6] }, { tray: { width: 6, depth: 4 } }))
  const lying = table.frameAt(0)
  const onStale = vi.fn()
  const renderer = await createWebGLRenderer(lying, { onStale, onLost() {} })
  onTestFinished(renderer.dispose)
  function inkIn(frame) {
    renderer.draw(frame)
    return countPixels(pixelsOf(renderer.canvas), (red, green) => red > green + 60)
  }
  const ink = inkIn(lying)
  table.lay(throwOf('d101 + d211 + d307 + d401 + d503'))
  const unseen = table.frameAt(0).pieces.map((piece) => ({ ...piece, size: 0 }))
  const joined = { ...lying, pieces: [...unseen, ...lying.pieces] }
  expect(ink).toBeGreaterThan(50)
  expect(inkIn(joined)).toBe(ink)
  await patiently(() => expect(onStale).toHaveBeenCalled())
  expect(inkIn(joined) / ink).toBeCloseTo(1, 1)
})

test.each([
  ['gem', 'felt'],
  ['metal', 'wood'],
])('with next to no richness, %s on %s looks the same in both forms', async (theme, surface) => {
  const table = createTable({ theme, surface })
  table.viewport = { width: 240, height: 170, pixelRatio: 1 }
  table.lay(throwOf('2d6 + d20', {}, { tray: { width: 4, depth: 3.5 } }))
  const resting = table.frameAt(0)
  const renderer = await createWebGLRenderer(resting, { onStale() {}, onLost() {} })
  onTestFinished(renderer.dispose)
  /** How many channels of the pixels richness changes visibly, when the dice have settled so far. */
  function changesAt(settled) {
    const pieces = resting.pieces.map((piece) => ({ ...piece, settled }))
    const [plain, rich] = ['low', 'medium'].map((asked) => {
      renderer.draw({ ...resting, pieces, quality: { asked, isRealTime: false } })
      return pixelsOf(renderer.canvas).data
    })
    return plain.filter((channel, at) => Math.abs(channel - rich[at]) > 4).length
  }
  expect(changesAt(0.001)).toBe(0)
  expect(changesAt(0.99)).toBeGreaterThan(500)
})

test('in real time a table starts plain, rests rich, and switches without compiling', async () => {
  const seen = watchWebGL()
  const table = createRef()
  const { container } = render(
    <DiceTable
      ref={table}
      notation="d6"
      surface="transparent"
      physics={{ gravity: 200 }}
      {...TINY}
    />,
  )
  await canvasOf(container)
  const isRich = () => seen.meshes.get('d6').material.defines.RICH
  await patiently(() => expect(seen.calls).toBeGreaterThan(0))
  expect(isRich()).toBe(false)
  await patiently(() => expect(isRich()).toBe(true))

  const link = vi.spyOn(WebGL2RenderingContext.prototype, 'linkProgram')
  onTestFinished(() => link.mockRestore())
  await act(() => table.current.roll('d6 + d8'))
  await patiently(() => expect(seen.meshes.get('d8').material.defines.RICH).toBe(true))
  expect(link).not.toHaveBeenCalled()
})

test('a highest value glows as a result, and not in the preview', async () => {
  const { canvas, settle } = await mountTable({
    renderer: 'canvas',
    highlight: true,
    surface: 'transparent',
  })
  const gold = () =>
    countPixels(pixelsOf(canvas), (red, _, blue, alpha) => alpha > 40 && red > blue + 90)
  expect(gold()).toBe(0)
  await settle((table) => table.roll({ values: [6, 3] }))
  expect(gold()).toBeGreaterThan(50)
})

test('a dropped die is dimmed', async () => {
  const view = await mountTable({ seed: 5, surface: 'transparent' })
  const bright = async (notation) =>
    countPixels(
      await finalPixels(view, (table) => table.roll(notation, { seed: 5, values: [1, 2] })),
      isIvory,
    )
  const share = (await bright('2d6kh1')) / (await bright('2d6'))
  expect(share).toBeGreaterThan(0.3)
  expect(share).toBeLessThan(0.7)
})

test('a custom face shows its picture once that has loaded', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#00f"/></svg>'
  const view = await mountTable({
    notation: 'd2[coin]',
    surface: 'transparent',
    faces: { coin: ['sea', 'land'] },
    images: { sea: `data:image/svg+xml,${encodeURIComponent(svg)}` },
  })
  await patiently(async () => {
    const pixels = await finalPixels(view, (table) => table.roll({ values: ['sea'] }))
    expect(countPixels(pixels, (red, _, blue) => blue > red + 120)).toBeGreaterThan(150)
  })
})
