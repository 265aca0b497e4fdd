import type { Rgb } from '../appearance/color'

let probe: CanvasRenderingContext2D | null | undefined

/** Any CSS colour as the browser would paint it inside `element`. A bad one is logged. */
export function readColor(css: string, element: Element): Rgb | undefined {
  if (/^#[\da-f]{6}$/i.test(css)) {
    return [1, 3, 5].map((at) => Number.parseInt(css.slice(at, at + 2), 16) / 255) as Rgb
  }
  const sample = document.createElement('span')
  sample.style.color = css
  if (!sample.style.color) {
    console.error(`Pipkit: "${css}" is not a CSS colour, so the default is used.`)
    return undefined
  }
  element.append(sample)
  const computed = getComputedStyle(sample).color
  sample.remove()

  // Painting it converts oklch() and the like to sRGB.
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })
  if (!probe) return undefined
  probe.clearRect(0, 0, 1, 1)
  probe.fillStyle = computed || css
  probe.fillRect(0, 0, 1, 1)
  const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data
  return [red / 255, green / 255, blue / 255]
}
