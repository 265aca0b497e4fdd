type Styles = Record<string, string | number | undefined>
type InlineStyle = Record<string, string> & { setProperty(property: string, value: string): void }

/** The properties in which React leaves a number bare, with or without a vendor's prefix. */
const UNITLESS = `
  animationIterationCount aspectRatio borderImageOutset borderImageSlice borderImageWidth boxFlex
  boxFlexGroup boxOrdinalGroup columnCount columns fillOpacity flex flexGrow flexNegative flexOrder
  flexPositive flexShrink floodOpacity fontWeight gridArea gridColumn gridColumnEnd gridColumnSpan
  gridColumnStart gridRow gridRowEnd gridRowSpan gridRowStart lineClamp lineHeight opacity order
  orphans scale stopOpacity strokeDasharray strokeDashoffset strokeMiterlimit strokeOpacity
  strokeWidth tabSize widows zIndex zoom`
const VENDOR_PREFIX = /^(?:Webkit|Moz|ms|O)([A-Z])/

/** The answers so far, since every frame asks again. */
const units = /* @__PURE__ */ new Map<string, string>()

/** The unit that a bare number has in a CSS property. */
export function unitOf(property: string): string {
  if (property.startsWith('--')) return ''
  let unit = units.get(property)
  if (unit === undefined) {
    const name = property.replace(VENDOR_PREFIX, (_, initial: string) => initial.toLowerCase())
    unit = UNITLESS.trim().split(/\s+/).includes(name) ? '' : 'px'
    units.set(property, unit)
  }
  return unit
}

/** Writes to an element's `style` as React would. What is undefined or only in `stale` is cleared. */
export function writeStyles(target: object, styles?: object, stale?: object): void {
  const inline = target as InlineStyle
  const values = styles as Styles | undefined
  // This runs for every element on every frame, and `for…in` allocates nothing.
  for (const property in stale) {
    if (values?.[property] === undefined) writeProperty(inline, property, '')
  }
  for (const property in values) writeProperty(inline, property, values[property])
}

function writeProperty(inline: InlineStyle, property: string, value: string | number = ''): void {
  const text = typeof value === 'number' ? value + unitOf(property) : value
  if (property.startsWith('-')) inline.setProperty(property, text)
  else inline[property] = text
}
