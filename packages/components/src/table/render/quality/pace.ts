// Which tier a device can keep up with, judged by the time between its frames:
//
//   low ─ good throws ─▶ medium ─ good throws ─▶ high
//       ◀─ slow frames ─        ◀─ slow frames ─
//
// It steps down in mid-throw, and up only between throws. Each step down multiplies the good throws
// that a step up takes, so a device on the edge of a tier tries it ever more rarely.

/** How dice are drawn while they move: plainly at fewer pixels, plainly, or richly. */
export type Tier = 'low' | 'medium' | 'high'

/** Times are in milliseconds. */
export interface Pace {
  tier: Tier
  /** The frame time to keep up with. */
  budget: number
  /** Frame times that have not been judged yet. */
  frames: readonly number[]
  /** How the current throw has gone. */
  verdict: 'unknown' | 'good' | 'slow'
  /** Good throws in a row at this tier, and how many of them earn the next. */
  goodThrows: number
  patience: number
}

/** A faster display than this is not worth a plainer picture. */
const FRAME_AT_60_HZ = 1000 / 60
/** The slowest that a browser runs on purpose, as it does to save a battery. */
const FRAME_AT_30_HZ = 1000 / 30
/** Frames are slow when they are over the budget by this factor. */
const TOLERANCE = 1.25
/** Frames are judged this many at a time, or fewer if they have already taken long. */
const BATCH = { frames: 15, fewestFrames: 5, milliseconds: 400 }
const PATIENCE_GROWTH = 2
const MOST_PATIENCE = 64

const BELOW = { high: 'medium', medium: 'low' } as const
const ABOVE = { low: 'medium', medium: 'high', high: 'high' } as const

/** The first throw is plain in any case, as the rich shaders are not compiled until it rests. */
export const FIRST_PACE: Pace = {
  tier: 'medium',
  budget: FRAME_AT_60_HZ,
  frames: [],
  verdict: 'unknown',
  goodThrows: 0,
  patience: 1,
}

/** Takes in the time between two frames of a throw. */
export function afterFrame(pace: Pace, milliseconds: number): Pace {
  const frames = [...pace.frames, milliseconds]
  const total = frames.reduce((sum, frame) => sum + frame)
  const hasTakenLong = frames.length >= BATCH.fewestFrames && total >= BATCH.milliseconds
  if (frames.length < BATCH.frames && !hasTakenLong) return { ...pace, frames }
  // The median takes no notice of a few long frames, which are the page's doing or a pause.
  const median = frames.sort((a, b) => a - b)[Math.floor(frames.length / 2)]
  return judge({ ...pace, frames: [] }, median)
}

function judge(pace: Pace, frameTime: number): Pace {
  const { tier, budget, verdict } = pace
  if (frameTime <= TOLERANCE * budget) {
    const isDisplayFaster = frameTime <= TOLERANCE * FRAME_AT_60_HZ
    return {
      ...pace,
      budget: isDisplayFaster ? FRAME_AT_60_HZ : budget,
      verdict: verdict === 'slow' ? 'slow' : 'good',
    }
  }
  if (tier !== 'low') {
    const patience = Math.min(MOST_PATIENCE, PATIENCE_GROWTH * pace.patience)
    return { ...pace, tier: BELOW[tier], verdict: 'slow', patience }
  }
  // If even the lowest tier gives just 30 frames a second, that is likely all the display shows.
  const isDisplaySlow = frameTime <= TOLERANCE * FRAME_AT_30_HZ
  return { ...pace, budget: isDisplaySlow ? FRAME_AT_30_HZ : budget, verdict: 'slow' }
}

/** Takes in that the dice have come to rest. */
export function afterThrow(pace: Pace): Pace {
  const next: Pace = { ...pace, frames: [], verdict: 'unknown' }
  if (pace.verdict === 'unknown') return next
  if (pace.verdict === 'slow') return { ...next, goodThrows: 0 }
  const goodThrows = pace.goodThrows + 1
  if (goodThrows < pace.patience) return { ...next, goodThrows }
  return { ...next, tier: ABOVE[pace.tier], goodThrows: 0 }
}
