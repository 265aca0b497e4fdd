import { unitOf } from './unitOf'

type InlineStyle = Record<string, string> & { setProperty(property: string, value: string): void }

function write(style: InlineStyle, property: string, value: string | number = ''): void {
  const text = typeof value === 'number' ? value + unitOf(property) : value
  if (property[0] === '-') style.setProperty(property, text)
  else style[property] = text
}

/** Writes to an element's `style` as React would. What is undefined or only in `stale` is cleared. */
export function writeStyle(target: object, styles?: object, stale?: object): void {
  const values = styles as Record<string, string | number | undefined> | undefined
  // This runs for every element on every frame, and `for…in` allocates nothing.
  for (const property in stale)
    if (values?.[property] === undefined) write(target as InlineStyle, property)
  for (const property in values) write(target as InlineStyle, property, values[property])
}
