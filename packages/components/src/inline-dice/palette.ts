import { lerp, mix } from '@pipkit/physics-core/internal'
import { type Rgb, readableInk } from '../appearance/color'
import { deepShade } from '../appearance/projection/finishes'
import type { DiceTheme } from '../appearance/themes'

// A server cannot know what `var(--brand)` is, so whatever is not a hex colour is left for the
// browser to mix. That also lets it follow a change of the page's colour scheme.

export interface Palette {
  /** The CSS colour of the tone 0. */
  body: string
  /** That of the tone 1. Without one, it is a paler shade of the body. */
  accent?: string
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

/** Red, green, blue and perhaps opacity, each from 0 to 1. */
function toHex(color: number[]): string {
  const digitsOf = (part: number): string =>
    Math.round(255 * part)
      .toString(16)
      .padStart(2, '0')
  return `#${color.map(digitsOf).join('')}`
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
  // A theme's accent belongs with its own colour.
  const accent = own.color ? undefined : theme.accent
  const ink = own.ink ?? knownInk(theme, own.color)
  if (ink) return { body, accent, ink }
  if (hasRelativeColors) return { body, accent, ink: relativeInk(body) }
  return { body, accent, ink: '#fff', inkOutline: '#000' }
}

/** The colour that lies `share` of the way from one to another. */
interface Blend {
  from: string
  to: string
  share: number
}

/** The share of black in the tone −1 of a colour that cannot be read here. */
const BLACK_IN_SHADE = 0.82
/** The share of white in the tone 1 of a die with no accent. */
const WHITE_IN_ACCENT = 0.45

function blendOf({ body, accent }: Palette, tone: number): Blend {
  if (tone < 0) {
    const bodyRgb = readHex(body)
    if (bodyRgb) return { from: body, to: toHex(deepShade(bodyRgb)), share: -tone }
    return { from: body, to: '#000', share: -tone * BLACK_IN_SHADE }
  }
  if (accent && tone <= 1) return { from: body, to: accent, share: tone }
  if (accent) return { from: accent, to: '#fff', share: tone - 1 }
  const share = tone <= 1 ? tone * WHITE_IN_ACCENT : lerp(WHITE_IN_ACCENT, 1, tone - 1)
  return { from: body, to: '#fff', share }
}

function blendRgb({ from, to, share }: Blend): Rgb | undefined {
  const fromRgb = readHex(from)
  const toRgb = readHex(to)
  return fromRgb && toRgb && (mix(fromRgb, toRgb, share) as Rgb)
}

/** The CSS colour of a tone from −1 to 2. */
export function toneColor(palette: Palette, tone: number, opacity = 1): string {
  if (tone === 0 && opacity === 1) return palette.body
  const blend = blendOf(palette, tone)
  // Hex colours are mixed here, since a browser reads one far faster than a `color-mix()`.
  const rgb = blendRgb(blend)
  if (rgb) return toHex(opacity < 1 ? [...rgb, opacity] : rgb)
  // Mixes are never nested, because jsdom throws on three. What their shares lack of 100% is clear.
  const whole = Math.round(100 * opacity)
  const second = Math.round(whole * blend.share)
  return `color-mix(in srgb, ${blend.from} ${whole - second}%, ${blend.to} ${second}%)`
}

/** Stands in for a palette that only the browser can read. */
const MIDDLING: Palette = { body: '#777', ink: '#fff' }

/** The colour of a tone, or a guess at it. */
export function toneRgb(palette: Palette, tone: number): Rgb {
  const isReadable = isHex(palette.body) && isHex(palette.accent ?? palette.body)
  return blendRgb(blendOf(isReadable ? palette : MIDDLING, tone)) as Rgb
}
