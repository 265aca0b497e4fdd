import { render } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { contrast } from '../appearance/color'
import { themes } from '../appearance/themes'
import { readColor } from '../table/react/readColor'
import { Dice } from './Dice'

afterEach(() => vi.restoreAllMocks())

const die = () => document.querySelector('[data-pipkit=die]')

test.each(['solid', 'flat'])('a %s die follows the text and keeps its line height', (variant) => {
  const { container } = render(
    <p style={{ font: '20px/1.4 sans-serif' }}>
      Rolled <Dice variant={variant} /> and <Dice variant={variant} rollable />
    </p>,
  )
  expect([die().offsetWidth, container.firstChild.offsetHeight]).toEqual([32, 28])
})

test.each(['#fe0', '#036', 'navy', 'pink', 'var(--brand)'])('ink is readable on %s', (color) => {
  render(<Dice sides={8} color={color} theme="casino" style={{ '--brand': 'oklch(.8 .1 90)' }} />)
  const ink = getComputedStyle(die().querySelector('text')).fill
  expect(contrast(readColor(ink, die()), readColor(color, die()))).toBeGreaterThan(4.5)
})

test('a colour that the browser does not know is logged, and the theme’s is used', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  render(<Dice color="blurple" />)
  expect(logged.mock.calls[0][0]).toContain('"blurple" is not a CSS colour')
  expect(die().innerHTML).toContain(themes.ivory.color)
})
