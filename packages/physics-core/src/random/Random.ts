/** A stream of uniform whole numbers from 0 to 2³² − 1. */
export type Random = () => number

const RANGE = 2 ** 32
/** Each request to the platform has a cost of its own, so words are fetched in batches. */
const WORDS_PER_REQUEST = 32

declare const crypto: { getRandomValues(words: Uint32Array): void }

/** Unpredictable words from the platform's secure generator. */
export function secureRandom(): Random {
  const words = new Uint32Array(WORDS_PER_REQUEST)
  let next = words.length
  return () => {
    if (next === words.length) {
      crypto.getRandomValues(words)
      next = 0
    }
    return words[next++]
  }
}

/** A whole number from 1 to `sides` (at most 2³²), each exactly as likely as the others. */
export function drawFace(random: Random, sides: number): number {
  // Words past the last whole multiple of `sides` would favour the low faces.
  const limit = RANGE - (RANGE % sides)
  for (;;) {
    const word = random()
    if (word < limit) return (word % sides) + 1
  }
}

/** A whole number from 0 to `count` − 1 (`count` is at most 2³²), drawn fairly and securely. */
export function drawSecureIndex(count: number): number {
  return drawFace(secureRandom(), count) - 1
}

/** A number from `low` up to, but not including, `high`. */
export function drawBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * (random() / RANGE)
}
