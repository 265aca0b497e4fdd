/** So much of a unit, or such a share of a colour. */
export type Term = [unit: string, amount: number]

/**
 * Writes a slot that is partly one thing and partly another. The browser does the mixing, so
 * every unit and colour that it knows works, variables included.
 */
export function blendTerms(terms: Term[], isColour: boolean): string {
  // color-mix() cannot go past either colour, so an overshoot holds at the target.
  const present = terms.filter(([, amount]) => (isColour ? amount > 0 : amount !== 0))
  const [first = terms[0], ...others] = present
  if (!isColour) {
    const sum = [first, ...others].map(([unit, amount]) => amount + unit).join(' + ')
    // A negative width is invalid and would be ignored, but inside calc() it is clamped.
    return others.length > 0 || first[1] < 0 ? `calc(${sum})` : sum
  }
  let [mixed, total] = first
  for (const [colour, share] of others) {
    total += share
    mixed = `color-mix(in oklab, ${mixed}, ${colour} ${+((100 * share) / total).toFixed(3)}%)`
  }
  return mixed
}
