import { render } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { collectLogs } from '../../../physics-core/src/testing/mistakes'
import { Dice } from './Dice'
import { COLOR_PROPS, COLORS, FONTS, NOT_ONE_COLOR, NOT_VALUES } from './testing/playersValues'

const dieIn = (html) =>
  new DOMParser().parseFromString(html, 'text/html').querySelector('[data-pipkit=die]')

describe.each([
  ['solid', 6],
  ['flat', 6],
  ['flat', 8],
])('a %s d%i', (variant, sides) => {
  /** Its HTML from a server, and on the client. */
  function htmlOf(props) {
    const die = <Dice variant={variant} sides={sides} {...props} />
    const { container, unmount } = render(die)
    const pages = [renderToString(die), container.innerHTML]
    unmount()
    return pages
  }

  test.each([...Object.keys(COLOR_PROPS), 'font'])('takes only a value for %s', (prop) => {
    const logs = collectLogs('error')
    const refused = prop === 'font' ? NOT_VALUES : [...NOT_VALUES, ...NOT_ONE_COLOR]
    for (const text of refused) {
      const props = prop === 'font' ? { font: text } : COLOR_PROPS[prop](text)
      expect(htmlOf(props).join(), String(text)).not.toContain('leak')
    }
    expect(logs).toHaveLength(refused.length)
  })

  test("takes a design token's escaped name for a size", () => {
    for (const size of ['var(--sizes-2\\.5)', 'var(--sizes-1\\/2)']) {
      expect(htmlOf({ size })[0]).toContain(size)
    }
  })

  test('takes every real colour and font list', () => {
    const logs = collectLogs('error')
    for (const color of COLORS) {
      expect(htmlOf({ color, ink: color })[0]).toContain(color.trim())
    }
    const { style } = document.createElement('p')
    for (const font of FONTS) {
      style.cssText = `font-family: ${font}`
      expect(style.fontFamily).not.toBe('')
      for (const html of htmlOf({ font })) {
        expect(dieIn(html).style).toMatchObject({ fontFamily: style.fontFamily, fontWeight: '700' })
      }
    }
    expect(logs).toEqual([])
  })
})
