import type { Stroke } from './drawSolid'

const SVG = 'http://www.w3.org/2000/svg'

/** Makes a group's children match `strokes`, reusing the elements of the frame before. */
export function patchStrokes(group: SVGGElement, strokes: Stroke[]): void {
  strokes.forEach(({ attributes, text }, at) => {
    const tag = text ? 'text' : 'path'
    let element = group.children[at]
    if (element?.tagName !== tag) {
      element = group.insertBefore(document.createElementNS(SVG, tag), element ?? null)
    }
    for (const [name, value] of Object.entries({ transform: '', ...attributes })) {
      if (value === '') element.removeAttribute(name)
      else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`)
    }
    if (text && element.textContent !== text) element.textContent = text
  })
  while (group.children.length > strokes.length) group.lastChild?.remove()
}
