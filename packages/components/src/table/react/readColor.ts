import type { Rgb } from '../../appearance/color'

const SIX_DIGIT_HEX = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i

let probe: CanvasRenderingContext2D | null | undefined

/** Any CSS colour as the browser would paint it inside `element`. A bad one is logged. */
export function readColor(css: string, element: Element): Rgb | undefined {
  const hex = SIX_DIGIT_HEX.exec(css)
  if (hex) return hex.slice(1).map((digits) => Number.parseInt(digits, 16) / 255) as Rgb

  const sample = element.ownerDocument.createElement('span')
  // Set as one property, the text cannot become any other CSS.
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
