import { LANDINGS } from './hopKeyframes'

/**
 * What a flat die shows in turn: `first`, three other labels, then `last`. No two in a row are the
 * same, unless the die has too few labels for that.
 */
export function hopFaces(labels: string[], first: string, last: string): string[] {
  const shown = [last]
  while (shown.length < LANDINGS.length) {
    const unlikeNext = labels.filter((label) => label !== shown[0])
    const unlikeBoth = unlikeNext.filter((label) => label !== first)
    const followsFirst = shown.length === LANDINGS.length - 1
    const choices = followsFirst && unlikeBoth.length > 0 ? unlikeBoth : unlikeNext
    shown.unshift(choices[Math.floor(Math.random() * choices.length)] ?? last)
  }
  return [first, ...shown]
}
