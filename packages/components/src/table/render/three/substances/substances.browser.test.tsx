import { act } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mountTable, patiently } from '../../../testing/mountTable'
import { countPixels, pixelsOf, watchWebGL } from '../../../testing/watchWebGL'
import { DieTextures } from '../dice/DieTextures'
import { SUBSTANCES } from './substances'

const SMALL = { surface: 'transparent', tray: { width: 4, depth: 4 }, style: { width: 200 } }

function watchErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  return logged
}

/** Shows other props, and copies the frame that is drawn for them. */
function redraw({ update, clock, canvas }, changes) {
  update(changes)
  return act(async () => {
    clock.advance(1)
    return pixelsOf(canvas)
  })
}

function countDifferent(a, b) {
  let count = 0
  for (let at = 0; at < a.data.length; at++) if (Math.abs(a.data[at] - b.data[at]) > 2) count++
  return count
}

// The rich form holds all of the plain one's code.
test('every material compiles, and no two look alike in the same colour', async () => {
  const logged = watchErrors()
  const themeOf = (material) => ({ material, color: '#4f86c6', ink: '#000', roughness: 0.3 })
  const view = await mountTable({
    ...SMALL,
    notation: 'd20',
    quality: 'high',
    theme: themeOf('wood'),
  })
  const drawn = new Map()
  for (const material of Object.keys(SUBSTANCES)) {
    const pixels = await redraw(view, { theme: themeOf(material) })
    const isBlue = (red, _, blue, alpha) => alpha > 100 && blue > red + 20
    expect(countPixels(pixels, isBlue), material).toBeGreaterThan(500)
    for (const [other, before] of drawn) {
      expect(countDifferent(pixels, before), `${material} and ${other}`).toBeGreaterThan(500)
    }
    drawn.set(material, pixels)
  }
  expect(logged).not.toHaveBeenCalled()
}, 120_000)

const imageOf = (content) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">${content}</svg>`)}`
const plain = (fill) => imageOf(`<rect width="20" height="10" fill="${fill}"/>`)
const isRed = (red, green, blue) => red > 120 && green < 70 && blue < 70
const isGreen = (red, green, blue) => green > 120 && red < 70 && blue < 70
const isBlue = (red, green, blue) => blue > 120 && red < 70 && green < 70

test('textures cover their own dice, leave the colour where they fail, and are freed', async () => {
  const logged = watchErrors()
  const seen = watchWebGL()
  const wearing = (...textures) => ({
    theme: (_, index) => ({ color: '#00f', texture: textures[index] }),
  })
  const view = await mountTable({ ...SMALL, notation: '2d6', ...wearing() })
  const bare = countPixels(await redraw(view, wearing()), isBlue)
  const texturesBefore = seen.renderer.info.memory.textures
  /** The first frame in which these textures pass a test. */
  const showing = (textures, test) =>
    patiently(async () => {
      const pixels = await redraw(view, wearing(...textures))
      expect(countPixels(pixels, test)).toBeGreaterThan(bare / 8)
      return pixels
    })

  await showing([plain('#f00'), plain('#0f0')], isRed)
  const covered = await showing([plain('#f00'), plain('#0f0')], isGreen)
  expect(seen.renderer.info.memory.textures).toBe(texturesBefore + 2)
  // What is left of the colour is the outline of the pips.
  expect(countPixels(covered, isBlue)).toBeGreaterThan(0)
  expect(countPixels(covered, isBlue)).toBeLessThan(bare / 3)

  const stripes = imageOf(
    '<path d="M0 5h20" stroke="#f00" stroke-width="10" stroke-dasharray="1"/>',
  )
  const striped = await showing([stripes, stripes], isRed)
  expect(countPixels(striped, isBlue)).toBeGreaterThan(bare / 3)

  const broken = 'data:image/png,not-a-picture'
  view.update(wearing(broken, broken))
  await patiently(() => expect(logged).toHaveBeenCalled())
  expect(countPixels(await redraw(view, wearing(broken, broken)), isBlue)).toBe(bare)
  expect(logged.mock.calls).toEqual([[expect.stringContaining(`could not load ${broken}`)]])
  expect(seen.renderer.info.memory.textures).toBe(texturesBefore)
})

test('a stream of new textures takes only a few slots, and never that of one still worn', () => {
  const textures = new DieTextures(() => {})
  onTestFinished(() => textures.dispose())
  const kept = plain('red')
  const used = new Set()
  for (let hue = 0; hue < 40; hue++) {
    const url = plain(`hsl(${hue} 50% 50%)`)
    textures.update([kept, url])
    expect(textures.slotOf(url).index).not.toBe(textures.slotOf(kept).index)
    used.add(textures.slotOf(url).index)
  }
  expect(used.size).toBeLessThan(10)
})

test("an empty table gets its theme's texture ready for the first roll", async () => {
  const sources = vi.spyOn(HTMLImageElement.prototype, 'src', 'set')
  onTestFinished(() => sources.mockRestore())
  const texture = plain('#f00')
  await mountTable({ ...SMALL, preview: false, theme: { color: '#00f', texture } })
  expect(sources).toHaveBeenCalledWith(texture)
})
