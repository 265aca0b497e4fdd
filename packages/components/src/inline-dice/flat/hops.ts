// A flat die hops four times. It lands squashed flat, and stands up with another face.

/** Times are shares of the flight, `rise` is in percent of the die, and `tilt` in degrees. */
const HOPS = [
  { start: 0, end: 0.25, rise: 52, tilt: -13 },
  { start: 0.25, end: 0.47, rise: 38, tilt: 10.5 },
  { start: 0.47, end: 0.66, rise: 26, tilt: -8 },
  { start: 0.66, end: 0.82, rise: 15, tilt: 5.5 },
]
/** As shares of one hop. From touching down to its end, the die is being squashed. */
const PEAK = 0.45
const TOUCHDOWN = 0.82
/** As a share of the flight: standing up for the last time, it stretches too far. */
const REBOUND = 0.91

/** Widths and heights. A die that is squashed has no face to be read. */
const UPRIGHT = '1'
const STRETCHED = '0.96, 1.04'
const SQUASHED = '1.22, 0.06'
const REBOUNDING = '0.95, 1.08'

/** The two halves of a parabola. */
const RISING = 'cubic-bezier(0.33, 0.67, 0.67, 1)'
const FALLING = 'cubic-bezier(0.33, 0, 0.67, 0.33)'

interface Stance {
  offset: number
  rise?: number
  tilt?: number
  scale: string
  /** Towards the next stance. */
  easing: string
}

function toKeyframe({ offset, rise = 0, tilt = 0, scale, easing }: Stance): Keyframe {
  return { offset, easing, transform: `translateY(${-rise}%) rotate(${tilt}deg) scale(${scale})` }
}

export function bodyKeyframes(): Keyframe[] {
  const hopping = HOPS.flatMap(({ start, end, rise, tilt }): Stance[] => [
    { offset: start + PEAK * (end - start), rise, tilt, scale: STRETCHED, easing: FALLING },
    { offset: start + TOUCHDOWN * (end - start), scale: UPRIGHT, easing: 'linear' },
    { offset: end, scale: SQUASHED, easing: RISING },
  ])
  const stances: Stance[] = [
    { offset: 0, scale: UPRIGHT, easing: RISING },
    ...hopping,
    { offset: REBOUND, scale: REBOUNDING, easing: 'ease-in-out' },
    { offset: 1, scale: UPRIGHT, easing: 'linear' },
  ]
  return stances.map(toKeyframe)
}

/** Shows the face at `place` in `hopFaces` for its turn only. The last one stays. */
export function faceKeyframes(place: number): Keyframe[] {
  const changes = [0, ...HOPS.map(({ end }) => end), 1]
  return changes.map((offset, at) => ({
    offset,
    easing: 'step-end',
    opacity: Math.min(at, HOPS.length) === place ? 1 : 0,
  }))
}

/**
 * What a flat die shows in turn: `first`, three other labels, then `last`. No two in a row are the
 * same, unless the die has too few labels for that.
 */
export function hopFaces(labels: string[], first: string, last: string): string[] {
  // They are chosen backwards from the last.
  const later = [last]
  while (later.length < HOPS.length) {
    const unlikeNext = labels.filter((label) => label !== later[0])
    const unlikeBoth = unlikeNext.filter((label) => label !== first)
    const followsFirst = later.length === HOPS.length - 1
    const choices = followsFirst && unlikeBoth.length > 0 ? unlikeBoth : unlikeNext
    later.unshift(choices[Math.floor(Math.random() * choices.length)] ?? last)
  }
  return [first, ...later]
}
