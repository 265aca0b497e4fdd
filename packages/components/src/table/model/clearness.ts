import { smoothstep } from '@pipkit/physics-core/internal'
import { type Rgb, toLinear } from '../../appearance/color'
import type { DiceMaterial } from '../../appearance/themes'

/** What a die is made of. */
export interface Makeup {
  material: DiceMaterial
  color: Rgb
  texture?: string
}

const CLEARNESS: Partial<Record<DiceMaterial, number>> = {
  acrylic: 1,
  gem: 1,
  crystal: 1,
  frosted: 0.85,
  glitter: 0.65,
}

/** Between these brightnesses of its colour, in linear light, a die turns from opaque to clear. */
const OPAQUE_BELOW = 0.02
const CLEAR_ABOVE = 0.2

export const canBeClear = (material: DiceMaterial): boolean => material in CLEARNESS

/** The share of the light on a die that comes through it. A texture lets none through. */
export function clearnessOf({ material, color, texture }: Makeup): number {
  const clearness = CLEARNESS[material]
  if (!clearness || texture) return 0
  return clearness * smoothstep(OPAQUE_BELOW, CLEAR_ABOVE, Math.max(...toLinear(color)))
}
