import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { unitOf } from './writeStyles'

const PROPERTIES =
  `aspectRatio borderImageSlice borderWidth columnCount columnGap flexBasis flexGrow
  fontSize fontWeight gridAutoRows gridColumnStart gridRow letterSpacing lineHeight opacity order
  strokeMiterlimit tabSize top WebkitLineClamp zIndex zoom --level`.split(/\s+/)

test.each(PROPERTIES)('a number in %s has the unit that React gives it', (property) => {
  const markup = renderToStaticMarkup(<p style={{ [property]: 2 }} />)
  expect(markup).toContain(`:2${unitOf(property)}"`)
})
