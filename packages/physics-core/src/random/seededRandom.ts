import type { Random } from './Random'

/** Text goes in and numbers come out through these first words; the other eight stay hidden. */
const OPEN_WORDS = 8
const STATE_WORDS = 16
const ROUNDS = 20

/**
 * The same words for the same seed, for ever: stored seeds depend on every line of this.
 * It is a sponge over the ChaCha rounds, so neighbouring seeds give unrelated streams, and one
 * `purpose` (values, say) cannot be worked out from another (the throw). 7 and '7' are one seed.
 */
export function seededRandom(seed: string | number, purpose: string): Random {
  const text = `${purpose}:${seed}`
  const state = new Uint32Array(STATE_WORDS)
  state[STATE_WORDS - 1] = text.length
  for (let at = 0; at < text.length; at++) {
    if (at > 0 && at % OPEN_WORDS === 0) chacha(state)
    state[at % OPEN_WORDS] ^= text.charCodeAt(at)
  }
  let next = OPEN_WORDS
  return () => {
    if (next === OPEN_WORDS) {
      chacha(state)
      next = 0
    }
    return state[next++]
  }
}

/** The rounds of ChaCha20 (RFC 8439), applied in place to sixteen words. */
export function chacha(state: Uint32Array): void {
  for (let round = 0; round < ROUNDS; round++) {
    // Even rounds work on the columns of the 4 × 4 state, odd rounds on its diagonals.
    const slant = round % 2
    for (let a = 0; a < 4; a++) {
      const b = 4 + ((a + slant) % 4)
      const c = 8 + ((a + 2 * slant) % 4)
      const d = 12 + ((a + 3 * slant) % 4)
      state[a] += state[b]
      state[d] = rotateLeft(state[d] ^ state[a], 16)
      state[c] += state[d]
      state[b] = rotateLeft(state[b] ^ state[c], 12)
      state[a] += state[b]
      state[d] = rotateLeft(state[d] ^ state[a], 8)
      state[c] += state[d]
      state[b] = rotateLeft(state[b] ^ state[c], 7)
    }
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits))
}
