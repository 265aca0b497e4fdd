import type { Finish } from '../appearance/projection/finishes'

/** Anything may lie behind an inline die, and its label must be read over the darkest page. */
const MOST_CLEAR = 0.55
/** In a small die the label is as large as a reflection or a far face, so they keep this share. */
const IN_SMALL_DIE = { clear: 0.45, fire: 0.5, reflections: 0.4 }

/** A finish that is toned down as far as the label of an inline die needs. */
export function legibleFinish(finish: Finish, isSmall: boolean): Finish {
  const { clear = 0, fire = 0, reflections } = finish
  if (!isSmall) return { ...finish, clear: Math.min(MOST_CLEAR, clear) }
  return {
    ...finish,
    clear: IN_SMALL_DIE.clear * clear,
    fire: IN_SMALL_DIE.fire * fire,
    reflections: reflections?.map((reflection) => ({
      ...reflection,
      opacity: IN_SMALL_DIE.reflections * reflection.opacity,
    })),
  }
}
