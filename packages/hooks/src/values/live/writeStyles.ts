type Styles = Record<string, string | number | undefined>
type InlineStyle = Record<string, string> & { setProperty(property: string, value: string): void }

/** The properties in which React leaves a number bare, by how their names start or what they hold. */
const UNITLESS_START =
  /^(--|scale|order|flex(?!Basis)|lineHeight|zIndex|zoom|tabSize|grid(Row|Column))/
const UNITLESS_PART = /[oO]pacity|Weight|Ratio|Count|Clamp|Miterlimit|Image/

/** The unit that a bare number has in a CSS property. */
export function unitOf(property: string): string {
  return UNITLESS_START.test(property) || UNITLESS_PART.test(property) ? '' : 'px'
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
