import { roll } from '@pipkit/physics-core'
import { expect, test } from 'vitest'
import { contrast } from '../../appearance/color'
import { themes } from '../../appearance/themes'
import { resolveLook } from './look'

const readHex = (css) => [1, 3, 5].map((at) => Number.parseInt(css.slice(at, at + 2), 16) / 255)
const lookOf = (props) =>
  resolveLook(props, readHex).dice({ die: 0, shape: 'd6', labels: [] }, roll('d6', { seed: 1 }))

test.each(['glass', 'casino', 'gem'])(
  'water-clear %s is inked to be read on its floor',
  (theme) => {
    for (const surfaceColor of ['#000000', '#14604c', '#7a2230', '#bd9468', '#ffffff']) {
      const { ink } = lookOf({ theme, color: '#f4f8fa', surfaceColor })
      expect(contrast(ink, readHex(surfaceColor)), surfaceColor).toBeGreaterThan(4.5)
    }
  },
)

test("every other theme keeps its own ink on dark and pale floors, and glass's on a page", () => {
  for (const [theme, { ink }] of Object.entries(themes)) {
    const floors =
      theme === 'glass' ? [] : [{ surfaceColor: '#000000' }, { surfaceColor: '#ffffff' }]
    for (const floor of [...floors, { surface: 'transparent' }]) {
      expect(lookOf({ theme, ...floor }).ink, theme).toEqual(readHex(ink))
    }
  }
})

test.each([
  ['marble', '#ffffff'],
  ['marble', '#102040'],
  ['stone', '#eeeeee'],
  ['wood', '#e8d0a0'],
])('the pattern of %s shows in %s', (theme, color) => {
  expect(contrast(lookOf({ theme, color }).accent, readHex(color))).toBeGreaterThan(2)
})

test('an empty texture is none', () => {
  expect(lookOf({ theme: { color: '#ffffff', texture: '' } }).texture).toBeUndefined()
})
