/** Red, green and blue in sRGB, each from 0 to 1. */
export type Rgb = [number, number, number]

export const toCss = (color: Rgb, alpha = 1): string =>
  `rgb(${color.map((part) => Math.round(part * 255)).join(' ')} / ${alpha})`

/** From sRGB to light, in which colours can be added and shaded. */
export const toLinear = (color: Rgb): Rgb =>
  color.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)) as Rgb

function luminance(color: Rgb): number {
  const [red, green, blue] = toLinear(color)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

const DARK_INK: Rgb = [0.06, 0.05, 0.05]
const LIGHT_INK: Rgb = [1, 1, 1]
const READABLE = 4

/** `wanted` if it can be read on `body`, or else black or white, whichever reads better. */
export function readableInk(body: Rgb, wanted?: Rgb): Rgb {
  if (wanted && contrast(body, wanted) >= READABLE) return wanted
  return contrast(body, DARK_INK) > contrast(body, LIGHT_INK) ? DARK_INK : LIGHT_INK
}
