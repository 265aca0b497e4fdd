import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { unitOf, writeStyles } from './writeStyles'

const PREFIXED = `WebkitLineClamp WebkitColumns WebkitBoxFlex WebkitFlexBasis WebkitTextStrokeWidth
  MozBoxFlex MozColumnGap msFlexPositive msGridRowSpan`.split(/\s+/)
const CUSTOM = ['--level', '--gridRowGap', '--width']

test('a number has the unit that React gives it, in every property that the browser knows', () => {
  const standard = Object.keys(document.body.style).filter((name) => !/^(webkit|\d)/.test(name))
  expect(standard).toEqual(expect.arrayContaining(['columns', 'gridRowGap']))
  const unlikeReact = [...standard, ...PREFIXED, ...CUSTOM].filter((property) => {
    const markup = renderToStaticMarkup(<p style={{ [property]: 2 }} />)
    return !markup.includes(`:2${unitOf(property)}"`)
  })
  expect(unlikeReact).toEqual([])
})

test('the browser takes what is written', () => {
  const { style } = document.createElement('p')
  writeStyles(style, { columns: 2, gridRowGap: 2, WebkitLineClamp: 2, '--level': 2 })
  expect([
    style.columnCount,
    style.rowGap,
    style.webkitLineClamp,
    style.getPropertyValue('--level'),
  ]).toEqual(['2', '2px', '2', '2'])
})
