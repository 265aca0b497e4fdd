import { drawFace, type Random } from './Random'

declare const crypto: { getRandomValues(words: Uint32Array): void }

/** Unpredictable words from the platform's secure generator. */
export function cryptoRandom(): Random {
  const words = new Uint32Array(32)
  let next = words.length
  return () => {
    if (next === words.length) {
      crypto.getRandomValues(words)
      next = 0
    }
    return words[next++]
  }
}

/** A whole number from 0 to `count` − 1 (`count` is at most 2³²), drawn fairly and securely. */
export function drawSecureIndex(count: number): number {
  return drawFace(cryptoRandom(), count) - 1
}
