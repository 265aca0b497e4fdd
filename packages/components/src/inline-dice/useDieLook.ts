import { DiceError } from '@pipkit/physics-core'
import { useMemo } from 'react'
import { FINISHES } from '../appearance/projection/finishes'
import { resolveTheme } from '../appearance/themes'
import type { DiceProps } from './DiceProps'
import type { DieLook } from './DieView'
import { paletteOf } from './paletteOf'
import { useColor } from './useColor'

const USUAL_EM = 16
/** A length that only layout can work out, such as `30vw`, is taken to be large. */
const UNKNOWN_PIXELS = 160

function pixelsOf(size: number | string): number {
  if (typeof size === 'number') {
    if (size > 0 && size < Infinity) return size
    throw new DiceError('invalid-option', `size must be above 0, or a CSS length, not ${size}.`)
  }
  const [, amount, unit] = /^([\d.]+)(px|r?em)$/.exec(size) ?? []
  return Number(amount) * (unit === 'px' ? 1 : USUAL_EM) || UNKNOWN_PIXELS
}

/** The look props, resolved. It stays the same object until one of them really changes. */
export function useDieLook(props: DiceProps, size: number | string, pips: boolean): DieLook {
  const { material, roughness, color: body, ink: themeInk, accent } = resolveTheme(props.theme)
  const color = useColor(props.color)
  const ink = useColor(props.ink)
  const themeColor = useColor(body) ?? '#808080'
  const pixels = pixelsOf(size)
  return useMemo(
    () => ({
      ...paletteOf({ color: themeColor, ink: themeInk, accent }, color, ink),
      ...{ finish: FINISHES[material], roughness, pips, pixels },
    }),
    [material, roughness, themeColor, themeInk, accent, color, ink, pips, pixels],
  )
}
