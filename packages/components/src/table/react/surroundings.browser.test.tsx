import { act } from '@testing-library/react'
import { Activity, createRef } from 'react'
import { createPortal } from 'react-dom'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { collectReports } from '../../../../physics-core/src/testing/mistakes'
import { cup, dust, sound } from '..'
import {
  advance,
  canvasOf,
  mountTable,
  patiently,
  renderOnClock,
  renderTable,
} from '../testing/mountTable'
import { countPixels, isIvory, pixelsOf } from '../testing/watchWebGL'
import { DiceTable } from './DiceTable'

/** Under an emulated GPU, the tray's shader is most of the cost of a new context. */
const BARE = { surface: 'transparent', style: { width: 300 } }
const FLAT = { ...BARE, renderer: 'canvas' }
const gl = WebGL2RenderingContext.prototype

const pixelsAfter = (clock, canvas, test) =>
  act(async () => {
    clock.advance(60)
    return countPixels(pixelsOf(canvas), test)
  })

function addToPage(tag) {
  const element = document.body.appendChild(document.createElement(tag))
  onTestFinished(() => element.remove())
  return element
}

afterEach(() => vi.restoreAllMocks())

test.each([
  ['a shadow root', () => addToPage('div').attachShadow({ mode: 'open' })],
  ['an iframe', () => addToPage('iframe').contentDocument.body],
])('in %s it is styled, drawn in its colours, and follows its size', async (_, createPlace) => {
  const place = createPlace()
  const table = (width) =>
    createPortal(
      <DiceTable {...FLAT} color="var(--mine)" style={{ width, '--mine': 'red' }} />,
      place,
    )
  const { clock, rerender } = renderOnClock(table(200))
  const [canvas, button] = ['canvas', 'button'].map((tag) => place.querySelector(tag))
  expect(getComputedStyle(button).backgroundColor).toBe('rgb(23, 105, 79)')
  rerender(table(260))
  await patiently(() => expect(canvas.width).toBe(260))
  await act(async () => button.click())
  expect(await pixelsAfter(clock, canvas, (red, green) => red > green + 120)).toBeGreaterThan(200)
  expect(place.querySelector('output').textContent).toMatch(/^2d6: /)
})

test('hidden and shown by Activity, it repeats nothing and loses no result', async () => {
  const [table, onResult, onFrame] = [createRef(), vi.fn(), vi.fn()]
  const page = (mode) => (
    <Activity mode={mode}>
      <DiceTable ref={table} {...FLAT} onResult={onResult} onFrame={onFrame} />
    </Activity>
  )
  const { clock, rerender, container } = renderOnClock(page('visible'))
  await act(async () => void table.current.roll({ values: [3, 4] }))
  await advance(clock, 0.5)
  for (const mode of ['hidden', 'visible', 'hidden', 'visible']) {
    await act(async () => rerender(page(mode)))
    expect([onResult.mock.calls.length, onFrame.mock.calls.length, clock.idle]).toEqual([
      1,
      1,
      true,
    ])
  }
  expect(container.querySelector('output').textContent).toBe('2d6: [3, 4] = 7')
  expect(container.querySelectorAll('canvas')).toHaveLength(1)
  expect(await pixelsAfter(clock, container.querySelector('canvas'), isIvory)).toBeGreaterThan(100)
})

describe('when WebGL fails', () => {
  function breakShaders() {
    const { shaderSource } = gl
    vi.spyOn(gl, 'shaderSource').mockImplementation(function (shader, source) {
      shaderSource.call(this, shader, source.replaceAll('readLabel(vMark', 'missing(vMark'))
    })
  }

  /** The browser compiles in the background, and never finishes. */
  function loseContextWhileCompiling() {
    const { getExtension, getProgramParameter } = gl
    const COMPLETION_STATUS_KHR = 0x91b1
    vi.spyOn(gl, 'getExtension').mockImplementation(function (name) {
      if (name === 'KHR_parallel_shader_compile') return { COMPLETION_STATUS_KHR }
      return getExtension.call(this, name)
    })
    vi.spyOn(gl, 'getProgramParameter').mockImplementation(function (program, name) {
      if (name !== COMPLETION_STATUS_KHR) return getProgramParameter.call(this, program, name)
      this.getExtension('WEBGL_lose_context')?.loseContext()
      return false
    })
  }

  test.each([
    [/shader did not compile.*missing/s, breakShaders],
    [/context was lost/, loseContextWhileCompiling],
  ])('the table is 2D, or says %s', async (reason, fail) => {
    fail()
    const onError = vi.fn()
    const { container, start, clock, update } = renderTable({ ...BARE, renderer: 'webgl', onError })
    await patiently(() => expect(onError.mock.calls).toHaveLength(1))
    expect(onError.mock.calls[0][0].message).toMatch(reason)
    expect(container.querySelector('canvas')).toBeNull()

    update({ renderer: 'auto' })
    const canvas = await canvasOf(container, 'canvas')
    await start((table) => table.roll())
    expect(await pixelsAfter(clock, canvas, isIvory)).toBeGreaterThan(100)
    expect([canvas.isConnected, onError.mock.calls.length]).toEqual([true, 1])
  })
})

test.each([false, true])(
  'a colour function that throws is reported once, with reducedMotion %s',
  async (reducedMotion) => {
    const uncaught = collectReports()
    const byLabel = () => ({ color: (die) => die.label.toLowerCase() })
    const { start, update, clock, canvas } = await mountTable(
      { ...FLAT, ...byLabel() },
      { reducedMotion },
    )
    const { promise } = await start((table) => table.roll('2d1 + d1[RED]'))
    await act(async () => update(byLabel()))
    expect(await pixelsAfter(clock, canvas, isIvory)).toBeGreaterThan(100)
    expect(await pixelsAfter(clock, canvas, (red, green) => red > green + 120)).toBeGreaterThan(50)
    expect([(await promise).total, uncaught.length]).toEqual([3, 1])
  },
)

test('a colour or font that is more than a value is not used', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { canvas, update } = await mountTable({ ...FLAT, notation: '2d20' })
  const before = canvas.toDataURL()
  const text = 'red;position:fixed;background:url(/a.png)'
  update({ color: text, ink: text, font: text })
  expect(canvas.toDataURL()).toBe(before)
  expect(document.documentElement.innerHTML).not.toContain('a.png')
})

/** What Chromium has and Safari 16.4 has not, or what a browser may go without. */
const NEWER_FEATURES = [
  [window, 'requestIdleCallback', 'scheduler', 'Iterator', 'Float16Array', 'AudioContext'],
  [Object, 'groupBy'],
  [Map, 'groupBy'],
  [Array, 'fromAsync'],
  [Promise, 'withResolvers', 'try'],
  [AbortSignal, 'any'],
  [Set.prototype, 'union', 'intersection', 'difference', 'isSubsetOf'],
  [Map.prototype, 'getOrInsert', 'getOrInsertComputed'],
  [Iterator.prototype, 'map', 'filter', 'flatMap', 'some', 'every', 'find', 'reduce', 'toArray'],
  [Element.prototype, 'checkVisibility', 'currentCSSZoom'],
  [Navigator.prototype, 'userActivation'],
  [CanvasRenderingContext2D.prototype, 'filter', 'reset', 'letterSpacing', 'isContextLost'],
]

test.each(['canvas', 'webgl'])('%s needs nothing newer than Safari 16.4', async (renderer) => {
  for (const [owner, ...names] of NEWER_FEATURES) {
    const before = Object.getOwnPropertyDescriptors(owner)
    for (const name of names.filter((name) => name in before)) {
      delete owner[name]
      onTestFinished(() => void Object.defineProperty(owner, name, before[name]))
    }
  }
  const { getExtension } = gl
  vi.spyOn(gl, 'getExtension').mockImplementation(function (name) {
    return name === 'WEBGL_lose_context' ? getExtension.call(this, name) : null
  })
  const effects = [cup(), dust(), sound()]
  const { start, clock, canvas, part } = await mountTable({
    ...BARE,
    renderer,
    effects,
    holdable: true,
  })
  await start((table) => table.roll('2d6 + d10'))
  for (const seconds of [1, 1.2]) await advance(clock, seconds)
  expect(await pixelsAfter(clock, canvas, isIvory)).toBeGreaterThan(100)
  expect(part('table').dataset.state).toBe('settled')
})
