import { act } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { orbit } from '../../appearance/camera'
import { cup } from '../effects/cup'
import { flourish } from '../effects/flourish'
import { dust } from '../effects/landings'
import { trails } from '../effects/trails'
import { createTable, throwOf } from '../testing/frames'
import { mountTable } from '../testing/mountTable'
import { countPixels, pixelsOf } from '../testing/watchWebGL'
import { createWebGLRenderer } from './three/createWebGLRenderer'

/** The greatest alpha in the outermost pixels. */
function strongestOnBorder({ data, width, height }) {
  const alphaAt = (x, y) => data[4 * (y * width + x) + 3]
  const rows = Array.from({ length: width }, (_, x) => [alphaAt(x, 0), alphaAt(x, height - 1)])
  const sides = Array.from({ length: height }, (_, y) => [alphaAt(0, y), alphaAt(width - 1, y)])
  return Math.max(...rows.flat(), ...sides.flat())
}

function watchLinking() {
  const link = vi.spyOn(WebGL2RenderingContext.prototype, 'linkProgram')
  onTestFinished(() => link.mockRestore())
  return link
}

test.each(['canvas', 'webgl'])(
  'in %s nothing reaches the border of the canvas, and a roll compiles nothing',
  async (renderer) => {
    const lively = [dust(), trails(), flourish({ when: () => true })]
    const { canvas, clock, start, update } = await mountTable({
      renderer,
      notation: '4d20',
      seed: 3,
      effects: [...lively, cup()],
      surface: 'transparent',
      tray: { width: 7, depth: 5 },
      style: { width: 220 },
    })
    const link = watchLinking()
    for (const { from, effects, lead } of [
      { from: 'right', effects: lively, lead: 0.1 },
      { from: 'far', effects: [cup()], lead: 1.4 },
    ]) {
      update({ from, effects })
      await start((table) => table.roll())
      let mostDrawn = 0
      for (const seconds of [lead, ...Array(10).fill(0.06), ...Array(6).fill(0.35)]) {
        act(() => {
          if (clock.idle) return
          clock.advance(seconds)
          const pixels = pixelsOf(canvas)
          mostDrawn = Math.max(
            mostDrawn,
            countPixels(pixels, (_r, _g, _b, alpha) => alpha > 250),
          )
          expect(strongestOnBorder(pixels)).toBeLessThan(10)
        })
      }
      expect(mostDrawn).toBeGreaterThan(1000)
      await act(async () => clock.advance(60))
    }
    expect(link).not.toHaveBeenCalled()
  },
)

test('in WebGL a fading die blends with the tray and the die under it, with no new shader', async () => {
  const table = createTable({
    color: ['#0000ff', '#ff0000'],
    surfaceColor: '#00ff00',
    ink: '#000000',
  })
  table.viewport = { width: 32, height: 32, pixelRatio: 1 }
  table.lay(throwOf('2d6', { values: [2, 2] }))
  const camera = { ...orbit(40, 1.5), zoom: 400, centre: { x: 16, y: 16 } }
  const whole = table.frameAt(0)
  const frame = { ...whole, camera, quality: { ...whole.quality, asked: 'low' } }
  const renderer = await createWebGLRenderer(frame, { onStale() {}, onLost() {} })
  onTestFinished(() => renderer.dispose())

  const [blue, red] = frame.pieces.map((piece) => ({
    ...piece,
    shadow: 0,
    quaternion: [0, 0, 0, 1],
  }))
  function colorWith(opacity, under) {
    const pieces = [{ ...blue, position: [0, 2, 0], opacity }, ...under]
    renderer.draw({ ...frame, pieces })
    const middle = 4 * (15 * 32 + 17)
    return [...pixelsOf(renderer.canvas).data.subarray(middle, middle + 4)]
  }
  const opaque = colorWith(1, [])
  const link = watchLinking()
  for (const under of [[], [{ ...red, position: [0, 0.5, 0] }]]) {
    const [without, half] = [0, 0.5].map((opacity) => colorWith(opacity, under))
    expect(without).not.toEqual(opaque)
    const errors = half.map((part, at) => Math.abs(part - (opaque[at] + without[at]) / 2))
    expect(Math.max(...errors)).toBeLessThan(4)
  }
  expect(link).not.toHaveBeenCalled()
})
