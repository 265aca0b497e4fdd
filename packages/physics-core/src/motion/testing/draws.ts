/** A seeded source of test parameters. */
export function draws(seed) {
  let state = seed
  const next = () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
  next()
  const between = (low, high) => low + (high - low) * next()
  return { between, logBetween: (low, high) => Math.exp(between(Math.log(low), Math.log(high))) }
}

/** Ways to cut one second into frames: four refresh rates, and ragged ones. */
export function framePlans() {
  const { between } = draws(5)
  const ragged = Array.from({ length: 50 }, () => between(0.05, 1) ** 3)
  const total = ragged.reduce((sum, frame) => sum + frame)
  const even = [30, 60, 144, 240].map((rate) => Array(rate).fill(1 / rate))
  return [...even, ragged.map((frame) => frame / total)]
}
