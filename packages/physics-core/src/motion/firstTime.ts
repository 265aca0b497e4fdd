/** The first time above 0 at which `reached` holds, given that it holds from then on. `late` is a guess. */
export function firstTime(reached: (time: number) => boolean, late = 1): number {
  let early = 0
  while (late < Infinity && !reached(late)) late *= 2
  // One halving for each bit of a double.
  for (let bits = 53; bits--; ) {
    const middle = (early + late) / 2
    if (reached(middle)) late = middle
    else early = middle
  }
  return late
}
