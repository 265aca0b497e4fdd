/** A stream of uniform whole numbers from 0 to 2³² − 1. */
export type Random = () => number

const RANGE = 0x1_0000_0000

/** A whole number from 1 to `sides` (at most 2³²), each exactly as likely as the others. */
export function drawFace(random: Random, sides: number): number {
  // Words past the last whole multiple of `sides` would favour the low faces.
  const limit = RANGE - (RANGE % sides)
  for (;;) {
    const word = random()
    if (word < limit) return (word % sides) + 1
  }
}

/** A number from `low` up to, but not including, `high`. */
export function drawBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * (random() / RANGE)
}
