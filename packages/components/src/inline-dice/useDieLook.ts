import { DiceError } from '@pipkit/physics-core'
import { useMemo } from 'react'
import { FINISHES, type Finish } from '../appearance/projection/finishes'
import { resolveTheme } from '../appearance/themes'
import type { DiceProps } from './DiceProps'
import { type Palette, paletteOf, useKnownColor } from './palette'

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
  if (typeof size === 'number') {
    if (size > 0 && size < Infinity) return size
    throw new DiceError('invalid-option', `size must be above 0, or a CSS length, not ${size}.`)
  }
  const [, amount, unit] = /^([\d.]+)(px|r?em)$/.exec(size) ?? []
  const pixels = Number(amount) * (unit === 'px' ? 1 : PIXELS_PER_EM)
  return pixels > 0 ? pixels : UNKNOWN_PIXELS
}

/** The look stays the same object until one of its props really changes. */
export function useDieLook(props: LookProps): DieLook {
  const { pips } = props
  const theme = resolveTheme(props.theme)
  const { material, roughness, accent, ink: themeInk } = theme
  const color = useKnownColor(props.color)
  const ink = useKnownColor(props.ink)
  const themeColor = useKnownColor(theme.color) ?? GREY
  const pixels = pixelsOf(props.size)
  return useMemo(() => {
    const palette = paletteOf({ color: themeColor, ink: themeInk, accent }, { color, ink })
    return { ...palette, finish: FINISHES[material], roughness, pips, pixels }
  }, [material, roughness, themeColor, themeInk, accent, color, ink, pips, pixels])
}
