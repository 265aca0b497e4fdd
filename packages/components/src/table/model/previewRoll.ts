import type { Die, NotationOptions, Roll } from '@pipkit/physics-core'
import { sampleRoll } from '@pipkit/physics-core/internal'
import { rangeOf } from './look'

/** More would hold up the first paint. */
const MOST_DICE = 20
/** A throw that leaves the usual handfuls near the middle of the default tray. */
const SEED = 293

const previews = /* @__PURE__ */ new WeakSet<Roll>()

export const isPreview = (roll: Roll): boolean => previews.has(roll)

function highestFaceUp(die: Die): Die {
  const { sides, value, term, label, face, coin } = die
  // Custom faces have no order, so those dice stay as they fell.
  const shown = face ? value : rangeOf(die).highest
  return { sides, value: shown, term, label, face, coin, wave: 0, kept: true }
}

/** The dice of a notation lying highest face up, to show before the first roll. Not a result. */
export function previewRoll(notation: string, options: NotationOptions): Roll | null {
  let sample: Roll
  try {
    sample = sampleRoll(notation, options, SEED)
  } catch {
    // It may be half typed; the error comes when somebody rolls it.
    return null
  }
  const dice = sample.dice.filter(({ wave }) => wave === 0).map(highestFaceUp)
  if (dice.length > MOST_DICE) return null
  const preview = { ...sample, dice }
  previews.add(preview)
  return preview
}
