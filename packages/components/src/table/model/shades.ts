import { mix, scale } from '@pipkit/physics-core/internal'
import { type Rgb, toLinear } from '../../appearance/color'
import type { DiceMaterial } from '../../appearance/themes'
import { clearnessOf, type Makeup } from './clearness'

// The colours that follow from a die's own.

const WHITE: Rgb = [1, 1, 1]
/** The share of white in an accent that is paler than its die, and of light in one that is darker. */
const ACCENT_PALENESS = 0.45
const ACCENT_DARKNESS = 0.58
/** Pale veins or crystals would be lost in a stone whose weakest channel is above this. */
const PALE_STONE = 0.6
/** The share of its colour's brightness that light keeps on its way through a clear die. */
const CLEAR_BRIGHTNESS = 0.8
/** The share of a face that is the floor, on a die as clear as water. */
const FLOOR_SHARE = 0.9
/** Frosted and glitter dice scatter so much light that they look their own colour on any floor. */
const SEE_THROUGH: DiceMaterial[] = ['acrylic', 'gem', 'crystal']

/** A second colour for a die that was given none. */
export function accentOf({ material, color }: Makeup): Rgb {
  const isStone = material === 'marble' || material === 'stone'
  const isDarker = material === 'wood' || (isStone && Math.min(...color) > PALE_STONE)
  return isDarker ? scale(color, ACCENT_DARKNESS) : mix(color, WHITE, ACCENT_PALENESS)
}

/** What numerals are read against. There is no `floor` where the page is behind the dice. */
export function behindInk(makeup: Makeup, floor: Rgb | undefined): Rgb {
  const { material, color } = makeup
  const clearness = SEE_THROUGH.includes(material) ? clearnessOf(makeup) : 0
  if (clearness === 0) return color
  const glow = mix(color, scale(color, CLEAR_BRIGHTNESS), clearness)
  if (!floor) return glow
  // The stronger its dye, the more it glows in its own colour and hides the floor.
  const light = toLinear(color)
  const dye = 1 - Math.min(...light) / Math.max(...light)
  const tintedFloor = floor.map((part, channel) => part * color[channel]) as Rgb
  return mix(glow, tintedFloor, FLOOR_SHARE * clearness * (1 - dye * dye))
}
