import type { Die } from '@pipkit/physics-core'

/** The kind of die `index` of a notation, read without the parser, which would double our size. */
export function guessSides(notation: string, index: number): Die['sides'] {
  let before = 0
  const terms = notation.replace(/\[.*?\]/g, ' ').matchAll(/(\d*)d([1-9]\d{0,8}|%|f)\w*/gi)
  for (const [, count, sides] of terms) {
    before += Number(count || 1)
    if (index < before) return sides === '%' ? 100 : Number(sides) || 'F'
  }
  return 6
}
