import type { Point } from './camera'

// A user's texture is laid like a veneer: each face gets its own flat piece of the image, upright
// to the face's `up`, so nothing is stretched on any solid.

/** The side of the largest square in the middle of the image, in edges of a d6. */
export const TEXTURE_SIDE = 2.6
/** The share of that square, about its middle, in which faces are centred: no face overhangs it. */
export const TEXTURE_SPREAD = 0.3
/** Steps by which places fill a square evenly, however many are taken. */
export const TEXTURE_STEP: Point = { x: 0.7549, y: 0.5698 }
/** So many steps lie between one die's first face and the next die's. */
export const STEPS_PER_PATTERN = 31

/**
 * Where in the image's square the middle of a face lies, from 0 to 1, rightward and downward.
 * `pattern` is any whole number that differs from die to die.
 */
export function texturePlace(pattern: number, face: number): Point {
  const steps = STEPS_PER_PATTERN * pattern + face
  const along = (step: number): number => 0.5 + TEXTURE_SPREAD * (((steps * step) % 1) - 0.5)
  return { x: along(TEXTURE_STEP.x), y: along(TEXTURE_STEP.y) }
}
