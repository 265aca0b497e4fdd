import type { Finish } from '../appearance/projection/finishes'
import type { Flight } from './Flight'
import type { Palette } from './paletteOf'
import type { Solid } from './Showing'

export interface DieLook extends Palette {
  finish: Finish
  roughness: number
  pips: boolean
  /** Roughly how many CSS pixels wide it is, which decides how much detail it gets. */
  pixels: number
}

/** What either variant is given to draw one solid. */
export interface DieView {
  solid: Solid
  /** What it showed before its flight. */
  from?: Solid
  look: DieLook
  flight?: Flight
  paused: boolean
}
