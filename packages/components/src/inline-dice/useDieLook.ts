import { DiceError } from '@pipkit/physics-core'
import { useMemo } from 'react'
import { FINISHES, type Finish } from '../appearance/projection/finishes'
import { resolveTheme } from '../appearance/themes'
import { isPlainValue, useColor, useIsSupportedColor } from './cssValues'
import type { DiceProps } from './DiceProps'
import { type Palette, paletteOf, relativeInk } from './palette'

/** The props that say how a die looks, resolved. */
export interface DieLook extends Palette {
  finish: Finish
  roughness: number
  pips: boolean
  /** Roughly how many CSS pixels wide it is, which decides how much detail it gets. */
  pixels: number
}

type LookProps = Pick<DiceProps, 'theme' | 'color' | 'ink'> & {
  size: number | string
  pips: boolean
}

const PIXELS_PER_EM = 16
/** A length that only layout can work out, such as `30vw`, is taken to be large. */
const UNKNOWN_PIXELS = 160
/** Stands in for a theme's colour that the browser does not know. */
const GREY = '#808080'

function pixelsOf(size: number | string): number {
  const isValid =
    typeof size === 'number' ? size > 0 && size < Infinity : isPlainValue(String(size))
  if (!isValid) {
    throw new DiceError('invalid-option', `size must be above 0, or a CSS length, not ${size}.`)
  }
  if (typeof size === 'number') return size
  const [, amount, unit] = /^([\d.]+)(px|r?em)$/.exec(size) ?? []
  const pixels = Number(amount) * (unit === 'px' ? 1 : PIXELS_PER_EM)
  return pixels > 0 ? pixels : UNKNOWN_PIXELS
}

/** The look stays the same object until one of its props really changes. */
export function useDieLook(props: LookProps): DieLook {
  const { pips } = props
  const theme = resolveTheme(props.theme)
  const { material, roughness } = theme
  const color = useColor(props.color)
  const ink = useColor(props.ink)
  const themeColor = useColor(theme.color) ?? GREY
  const themeInk = useColor(theme.ink)
  const accent = useColor(theme.accent)
  const hasRelativeColors = useHasRelativeColors(color ?? themeColor)
  const pixels = pixelsOf(props.size)
  return useMemo(() => {
    const themeColors = { color: themeColor, ink: themeInk, accent }
    const palette = paletteOf(themeColors, { color, ink }, hasRelativeColors)
    return { ...palette, finish: FINISHES[material], roughness, pips, pixels }
  }, [
    material,
    roughness,
    themeColor,
    themeInk,
    accent,
    color,
    ink,
    hasRelativeColors,
    pips,
    pixels,
  ])
}

/** Whether the browser can derive an ink from `body`. Some can, but not from `currentColor`. */
function useHasRelativeColors(body: string): boolean {
  // A browser says yes to anything that holds a variable, so a name stands in for one.
  return useIsSupportedColor(relativeInk(/var\(/i.test(body) ? 'red' : body))
}
