/** One element of a die's picture. Its attributes are spelt as React spells them. */
export interface Stroke {
  attributes: {
    fill?: string
    fillOpacity?: number
    stroke?: string
    strokeWidth?: number
    opacity?: number
    id?: string
    patternTransform?: string
    transform?: string
    d?: string
    href?: string
    x?: number
    y?: number
    width?: number
    height?: number
  }
  text?: string
}

export function tagOf({ attributes, text }: Stroke): 'pattern' | 'image' | 'text' | 'path' {
  if (attributes.patternTransform) return 'pattern'
  if (attributes.href) return 'image'
  return text ? 'text' : 'path'
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'
const DOM_NAMES: Partial<Record<string, string>> = {
  fillOpacity: 'fill-opacity',
  strokeWidth: 'stroke-width',
}
/** An element may have these from the stroke that it was in the frame before. */
const LEFT_OVER = ['transform', 'stroke', 'strokeWidth', 'fillOpacity'] as const

/** The element for a stroke, at its place among a group's children. */
function elementFor(group: SVGGElement, stroke: Stroke, at: number): Element {
  const tag = tagOf(stroke)
  const present = group.children[at]
  const fits = (element?: Element): boolean =>
    element?.tagName === tag && element.getAttribute('href') === (stroke.attributes.href ?? null)
  if (fits(present)) return present
  // An image may blink when it is given a URL, so each is moved to where it is next wanted.
  const moved = tag === 'image' ? [...group.children].slice(at).find(fits) : undefined
  return group.insertBefore(moved ?? document.createElementNS(SVG_NAMESPACE, tag), present ?? null)
}

/** Makes a group's children match `strokes`, reusing the elements of the frame before. */
export function writeStrokes(group: SVGGElement, strokes: Stroke[]): void {
  strokes.forEach((stroke, at) => {
    const { attributes, text } = stroke
    const element = elementFor(group, stroke, at)
    for (const key of LEFT_OVER) {
      if (attributes[key] === undefined) element.removeAttribute(DOM_NAMES[key] ?? key)
    }
    for (const [key, value] of Object.entries(attributes)) {
      const name = DOM_NAMES[key] ?? key
      if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value))
    }
    if (text && element.textContent !== text) element.textContent = text
  })
  while (group.children.length > strokes.length) group.lastChild?.remove()
}
