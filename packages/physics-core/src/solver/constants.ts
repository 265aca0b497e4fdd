/** Dice keep this far from each other and the walls, so that rounding never makes an overlap. */
export const SKIN = 0.012
/** Dice that are closer than this are not clear of each other: a third of the skin. */
export const LEAST_GAP: number = SKIN / 3
/** Allows for speed that a body gains within the step. Larger finds more idle contacts. */
export const MARGIN = 0.03

/**
 * The zero that a field of fractions starts with. V8 would store a plain 0 as an integer, and throw
 * away its compiled code at the first fraction.
 */
export const UNSET: number = -0
