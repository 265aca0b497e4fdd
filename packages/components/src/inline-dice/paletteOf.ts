import { type Rgb, readableInk, toCss } from '../appearance/color'
import type { DiceTheme } from '../appearance/themes'

export interface Palette {
  /** The CSS colours of the tones −1, 0, 1 and 2. */
  ramp: string[]
  ink: string
}

function readHex(css = ''): Rgb | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(css)?.[1]
  const parts = digits?.match(digits.length === 3 ? /./g : /../g)
  return parts?.map((part) => Number.parseInt(part.padEnd(2, part), 16) / 255) as Rgb | undefined
}

/**
 * A server cannot know what `var(--brand)` is, so whatever is not a hex colour is left for the
 * browser to mix. That also lets it follow a change of the page's colour scheme.
 */
export function paletteOf(theme: DiceTheme, color?: string, ink?: string): Palette {
  const body = color ?? theme.color
  const rgb = readHex(body)
  const shade = rgb
    ? toCss(rgb.map((part) => 0.2 * part * part) as Rgb)
    : `color-mix(in srgb,${body},#000 82%)`
  const accent = (color ? undefined : theme.accent) ?? `color-mix(in srgb,${body},#fff 45%)`
  const themeInk = readHex(theme.ink)
  const trustedInk = color ? undefined : theme.ink
  // Black and white contrast equally with a lightness of 49.4.
  const readable =
    rgb && (themeInk || !trustedInk)
      ? toCss(readableInk(rgb, themeInk))
      : trustedInk || `lch(from ${body} calc((49.4 - l) * 999) 0 0 / 1)`
  return { ramp: [shade, body, accent, '#fff'], ink: ink ?? readable }
}
