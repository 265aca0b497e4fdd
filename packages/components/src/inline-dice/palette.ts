import { mix } from '@pipkit/physics-core/internal'
import { type Rgb, readableInk } from '../appearance/color'
import { deepShade } from '../appearance/projection/finishes'
import type { DiceTheme } from '../appearance/themes'

// A server cannot know what `var(--brand)` is, so whatever is not a hex colour is left for the
// browser to mix. That also lets it follow a change of the page's colour scheme.

export interface Palette {
  /** The CSS colours of the tones −1, 0, 1 and 2. */
  ramp: string[]
  ink: string
  /** Drawn round the ink when nobody can tell whether that stands out from the die. */
  inkOutline?: string
}

/** The `color` and `ink` props, which win over the theme's. */
interface OwnColors {
  color?: string
  ink?: string
}

/** Black and white contrast equally with this LCH lightness. */
const MIDDLE_LIGHTNESS = 49.4

/** Whether it is `#abc` or `#aabbcc`, the only colours that can be read without a browser. */
export const isHex = (css: string): boolean => /^#([\da-f]{3}|[\da-f]{6})$/i.test(css)

export function readHex(css = ''): Rgb | undefined {
  if (!isHex(css)) return undefined
  const digits = css.slice(1)
  const sixDigits = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits
  const partAt = (at: number): number => Number.parseInt(sixDigits.slice(at, at + 2), 16) / 255
  return [partAt(0), partAt(2), partAt(4)]
}

function toHex(color: Rgb): string {
  const digitsOf = (part: number): string =>
    Math.round(255 * part)
      .toString(16)
      .padStart(2, '0')
  return `#${color.map(digitsOf).join('')}`
}

/** Hex colours are mixed here, since a browser reads one far faster than a `color-mix()`. */
function mixColors(from: string, to: string, percent: number): string {
  const fromRgb = readHex(from)
  const toRgb = readHex(to)
  if (fromRgb && toRgb) return toHex(mix(fromRgb, toRgb, percent / 100) as Rgb)
  return `color-mix(in srgb, ${from}, ${to} ${percent}%)`
}

/** Black or white, as the browser sees fit. The large factor drives the lightness to either end. */
export const relativeInk = (body: string): string =>
  `lch(from ${body} calc((${MIDDLE_LIGHTNESS} - l) * 999) 0 0 / 1)`

/** The theme's ink where it can be read on the die, or else black or white, if that can be told here. */
function knownInk(theme: DiceTheme, ownColor: string | undefined): string | undefined {
  const bodyRgb = readHex(ownColor ?? theme.color)
  const inkRgb = readHex(theme.ink)
  if (bodyRgb && inkRgb) return toHex(readableInk(bodyRgb, inkRgb))
  // Their contrast cannot be measured here, but a theme's ink was chosen for its own colour.
  if (theme.ink && !ownColor) return theme.ink
  return bodyRgb && toHex(readableInk(bodyRgb))
}

export function paletteOf(theme: DiceTheme, own: OwnColors, hasRelativeColors: boolean): Palette {
  const body = own.color ?? theme.color
  const bodyRgb = readHex(body)
  const shade = bodyRgb ? toHex(deepShade(bodyRgb)) : mixColors(body, '#000', 82)
  // A theme's accent belongs with its own colour; any other gets a paler shade of itself.
  const themeAccent = own.color ? undefined : theme.accent
  const accent = themeAccent ?? mixColors(body, '#fff', 45)
  const ramp = [shade, body, accent, '#fff']

  const ink = own.ink ?? knownInk(theme, own.color)
  if (ink) return { ramp, ink }
  if (hasRelativeColors) return { ramp, ink: relativeInk(body) }
  return { ramp, ink: '#fff', inkOutline: '#000' }
}

/** The CSS colour of a tone from −1 to 2. */
export function toneColor(palette: Palette, tone: number, opacity = 1): string {
  if (opacity < 1) {
    return mixColors(toneColor(palette, tone), 'transparent', Math.round(100 * (1 - opacity)))
  }
  const { ramp } = palette
  const below = Math.floor(tone + 1)
  const percent = Math.round(100 * (tone + 1 - below))
  return percent === 0 ? ramp[below] : mixColors(ramp[below], ramp[below + 1], percent)
}

/** Stands in for a ramp that only the browser can read. */
const MIDDLING_RAMP = ['#111', '#777', '#bbb', '#fff']

/** The colour of a tone, or a guess at it. */
export function toneRgb(palette: Palette, tone: number): Rgb {
  const ramp = palette.ramp.every(isHex) ? palette.ramp : MIDDLING_RAMP
  return readHex(toneColor({ ...palette, ramp }, tone)) as Rgb
}
