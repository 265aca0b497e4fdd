import type { Point } from '../../appearance/camera'

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect()
  return { x: left + width / 2, y: top + height / 2 }
}

/** Where in the window the points at some offsets from a positioned element's centre appear. */
function probe(element: HTMLElement, offsets: Point[]): Point[] {
  const dot = element.ownerDocument.createElement('span')
  dot.style.cssText = 'all: initial; position: absolute; left: 50%; top: 50%'
  element.append(dot)
  const places = offsets.map(({ x, y }) => {
    dot.style.transform = `translate(${x}px, ${y}px)`
    return centreOf(dot)
  })
  dot.remove()
  return places
}

/** How far from the centre the probe looks, in the element's pixels. */
const REACH = 50

/**
 * Returns a function from a place in the window to its offset from a positioned element's centre,
 * in the element's own pixels. CSS may have turned, scaled or mirrored the element or any of its
 * ancestors, and no API tells how, so it is measured.
 */
export function locateIn(element: HTMLElement): (inWindow: Point) => Point {
  const [centre, right, below] = probe(element, [
    { x: 0, y: 0 },
    { x: REACH, y: 0 },
    { x: 0, y: REACH },
  ])
  const across = { x: (right.x - centre.x) / REACH, y: (right.y - centre.y) / REACH }
  const down = { x: (below.x - centre.x) / REACH, y: (below.y - centre.y) / REACH }
  const area = across.x * down.y - across.y * down.x
  return (inWindow) => {
    // The page may have scrolled since the measuring.
    const origin = centreOf(element)
    const x = inWindow.x - origin.x
    const y = inWindow.y - origin.y
    // Nothing has a size where there is no layout, as in jsdom.
    if (area === 0) return { x, y }
    return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area }
  }
}
