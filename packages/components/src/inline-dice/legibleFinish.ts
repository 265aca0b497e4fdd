import type { Rgb } from '../appearance/color'
import { type Finish, onBarePage, palenessOf } from '../appearance/projection/finishes'

/** Anything may lie behind an inline die, and its label must be read over the darkest page. */
const MOST_CLEAR = 0.5
/** A small die of a deeper colour would show little through it, and is crisper drawn opaque. */
const LEAST_PALENESS = 0.55
/** In a small die the label is as large as a reflection or a far face, so they keep this share. */
const IN_SMALL_DIE = { clear: 0.6, fire: 0.5, reflections: 0.4 }
/** Stands in for a colour that only the browser can read. */
const MIDDLING: Rgb = [0.6, 0.6, 0.6]

interface Setting {
  color: Rgb | undefined
  isSmall: boolean
}

/** A finish that is toned down as far as the label of an inline die needs. */
export function legibleFinish(finish: Finish, { color = MIDDLING, isSmall }: Setting): Finish {
  const { fire = 0, reflections } = finish
  const clear = Math.min(MOST_CLEAR, onBarePage(finish, color).clear ?? 0)
  if (!isSmall) return { ...finish, clear }
  return {
    ...finish,
    clear: palenessOf(color) < LEAST_PALENESS ? 0 : IN_SMALL_DIE.clear * clear,
    fire: IN_SMALL_DIE.fire * fire,
    reflections: reflections?.map((reflection) => ({
      ...reflection,
      opacity: IN_SMALL_DIE.reflections * reflection.opacity,
    })),
  }
}
