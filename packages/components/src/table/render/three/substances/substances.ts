import type { DiceMaterial } from '../../../../appearance/themes'
import { ivory, wood } from './grown.glsl'
import { brass, steel } from './metals.glsl'
import { crystal, marble, obsidian, stone } from './minerals.glsl'
import { flawless, frosted, glitter, pearl, plastic } from './resins.glsl'

/** The GLSL that describes each material. A die's shader holds only its own. */
export const SUBSTANCES: Record<DiceMaterial, string> = {
  plastic,
  ivory,
  acrylic: flawless,
  marble,
  metal: brass,
  gem: flawless,
  glass: obsidian,
  crystal,
  frosted,
  glitter,
  pearl,
  wood,
  stone,
  steel,
}
