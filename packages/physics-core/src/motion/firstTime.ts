/** One for each bit of a double's precision. */
const HALVINGS = 53

/**
 * The first time above 0 at which `reached` holds, given that it holds from then on, or `Infinity`
 * if it never does. The search widens from `guess` until it has the answer inside, then bisects.
 */
export function firstTime(reached: (time: number) => boolean, guess = 1): number {
  let early = 0
  let late = guess
  while (late < Infinity && !reached(late)) late *= 2
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (early + late) / 2
    if (reached(middle)) late = middle
    else early = middle
  }
  return late
}
