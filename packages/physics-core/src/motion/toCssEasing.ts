import { checkFinite, checkNotNegative } from './checks'
import type { Motion } from './Motion'

export interface CssEasing {
  /** A CSS `linear()` function. */
  easing: string
  /** In seconds; the Web Animations API wants it times 1000. */
  duration: number
  /** The values to put in the first and the last keyframe. */
  from: number
  to: number
}

/** A point on the curve. Time and progress both run from 0 to 1. */
interface Sample {
  time: number
  progress: number
  slope: number
}

// Shares of the travel. With rounding, the two errors add up to less than 0.1%.
const SAMPLING_ERROR = 0.0002
const THINNING_ERROR = 0.00075
const FIRST_SAMPLES = 128
/** Where a gap is split. Off-centre, so that it cannot keep step with a run of equal hops. */
const SPLIT = 0.43
const MOST_SAMPLES = 50_000
/** As fine as the printed percentages. It ends the search at a jump. */
const SHORTEST_GAP = 1e-6

/**
 * A motion as a CSS easing, within 0.1% of its travel. Pass `keyframes` when they are not the
 * motion's own ends, as when a half-open panel turns back between fixed keyframes.
 */
export function toCssEasing(motion: Motion, keyframes?: { from: number; to: number }): CssEasing {
  const { duration } = motion
  checkNotNegative('the duration of a motion for CSS', duration)
  const from = keyframes?.from ?? motion.at(0).value
  const end = keyframes?.to ?? motion.at(duration).value
  // A kick ends where it began, and equal keyframes cannot move.
  const to = end === from ? furthestValue(motion, from) : end
  checkFinite('from', from)
  checkFinite('to', to)
  const travel = to === from ? 1 : to - from

  const samples = sampleClosely((time) => {
    const { value, velocity } = motion.at(time * duration)
    checkFinite('value', value)
    return { time, progress: (value - from) / travel, slope: (velocity * duration) / travel }
  })
  const stops = thin(samples).map(
    ({ time, progress }) => `${round(progress)} ${round(time * 100)}%`,
  )
  return { easing: `linear(${stops.join(', ')})`, duration, from, to }
}

const round = (value: number): number => Number(value.toFixed(4))

function furthestValue(motion: Motion, from: number): number {
  let furthest = from
  for (let index = 0; index <= FIRST_SAMPLES; index++) {
    // Closer together at the start, where a kick peaks.
    const { value } = motion.at(motion.duration * (index / FIRST_SAMPLES) ** 2)
    if (Math.abs(value - from) > Math.abs(furthest - from)) furthest = value
  }
  return furthest
}

/**
 * Splits each gap until its chord agrees with a point inside it and with the slopes at its ends.
 * The slopes find corners; the point finds a whole hop that lies between two level ends.
 */
function sampleClosely(sampleAt: (time: number) => Sample): Sample[] {
  const samples = [sampleAt(0)]

  function sampleUpTo(end: Sample): void {
    if (samples.length > MOST_SAMPLES) {
      throw new RangeError(
        'The motion swings too often for CSS; give it more damping or less bounce',
      )
    }
    const start = samples[samples.length - 1]
    const gap = end.time - start.time
    const rise = end.progress - start.progress
    const inside = sampleAt(start.time + gap * SPLIT)
    const error = Math.max(
      Math.abs(inside.progress - start.progress - rise * SPLIT),
      (Math.abs(start.slope * gap - rise) + Math.abs(end.slope * gap - rise)) / 4,
    )
    if (gap * FIRST_SAMPLES > 1 || (error > SAMPLING_ERROR && gap > SHORTEST_GAP)) {
      sampleUpTo(inside)
      sampleUpTo(end)
    } else {
      samples.push(end)
    }
  }

  sampleUpTo(sampleAt(1))
  return samples
}

/** Stretches each line for as long as it passes close to all the samples that it skips. */
function thin(samples: Sample[]): Sample[] {
  const kept = [samples[0]]
  // The slopes that a line from the last kept sample may have.
  let lowest = -Infinity
  let highest = Infinity

  function slopeTo({ time, progress }: Sample, margin = 0): number {
    const start = kept[kept.length - 1]
    return (progress + margin - start.progress) / (time - start.time)
  }

  function canReach(next: Sample | undefined): boolean {
    return next !== undefined && slopeTo(next) >= lowest && slopeTo(next) <= highest
  }

  for (let index = 1; index < samples.length; index++) {
    lowest = Math.max(lowest, slopeTo(samples[index], -THINNING_ERROR))
    highest = Math.min(highest, slopeTo(samples[index], THINNING_ERROR))
    if (canReach(samples[index + 1])) continue
    kept.push(samples[index])
    lowest = -Infinity
    highest = Infinity
  }
  return kept
}
