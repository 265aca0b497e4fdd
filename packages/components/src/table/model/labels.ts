// Where the labels of `showValues` go. Lengths are in CSS pixels.

import { type Box, overlaps, type Point } from '../../appearance/camera'

export interface Size {
  width: number
  height: number
}

interface Disc extends Point {
  radius: number
}

/** A die as it appears on the stage. */
export interface SeenDie {
  outline: Disc
  /** The numeral or pips on top of it. */
  result: Disc
  /** The natural size of its label, if it has one. */
  label?: Size
}

/** `'over'` is on the die's own result. */
export type LabelSide = 'top' | 'bottom' | 'left' | 'right' | 'over'

export interface LabelPlace {
  side: LabelSide
  box: Box
  /** The share of its natural size at which it is drawn. */
  scale: number
}

/** A label beside its die is this many radii from the middle, where the tip of its tail begins. */
const REACH = 0.8
/** The length of that tail, in heights of the label. */
const TAIL = 0.2
/** The least space between two labels. */
const GAP = 1
/** A die that is fewer labels high than this cannot be read, so its label may as well cover it. */
const SMALL_DIE = 2
/** In a crowd, all labels shrink by these steps. Any smaller, and they could not be read. */
const SCALES = [1, 0.9, 0.8]
const SIDES: LabelSide[] = ['top', 'bottom', 'right', 'left']
/** A label over its die may be off the middle by these shares of its own size. */
const NUDGES: Point[] = [0, -0.25, 0.25].flatMap((y) => [0, -0.25, 0.25].map((x) => ({ x, y })))

const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
})

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
})

const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
})

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

function touches({ left, top, right, bottom }: Box, { x, y, radius }: Disc): boolean {
  const across = Math.max(left - x, 0, x - right)
  const down = Math.max(top - y, 0, y - bottom)
  return across * across + down * down < radius * radius
}

const isWithin = (box: Box, bounds: Box): boolean =>
  box.left >= bounds.left &&
  box.top >= bounds.top &&
  box.right <= bounds.right &&
  box.bottom <= bounds.bottom

function boxBeside({ x, y, radius }: Disc, size: Size, side: LabelSide): Box {
  const clear = REACH * radius + TAIL * size.height
  const sign = side === 'top' || side === 'left' ? -1 : 1
  if (side === 'top' || side === 'bottom') {
    return boxAround({ x, y: y + sign * (clear + size.height / 2) }, size)
  }
  return boxAround({ x: x + sign * (clear + size.width / 2), y }, size)
}

/** The places that a die's label could have, the best first. */
function placesFor({ outline, result }: SeenDie, label: Size, scale: number): LabelPlace[] {
  const size = { width: label.width * scale, height: label.height * scale }
  const beside = SIDES.map((side) => ({ side, box: boxBeside(outline, size, side), scale }))
  const over = NUDGES.map(({ x, y }): LabelPlace => {
    const middle = { x: result.x + x * size.width, y: result.y + y * size.height }
    return { side: 'over', box: boxAround(middle, size), scale }
  })
  return 2 * outline.radius < SMALL_DIE * label.height ? [...over, ...beside] : [...beside, ...over]
}

/** Whether a place hides nothing of another die that matters, and cannot be taken for its label. */
function spares(other: SeenDie, { side, box, scale }: LabelPlace, own: SeenDie): boolean {
  const middle = middleOf(box)
  if (distance(middle, other.result) <= distance(middle, own.result)) return false
  if (touches(box, other.result)) return false
  if (side === 'over') return true
  if (touches(box, other.outline)) return false
  // The other die's label may have nowhere to go but over it.
  const { width = 0, height = 0 } = other.label ?? {}
  const kept = boxAround(other.result, { width: width * scale, height: height * scale })
  return !overlaps(grown(box, GAP), kept)
}

/** For each die, the others that are near enough for its label to meet them, or theirs. */
function neighboursOf(dice: SeenDie[]): number[][] {
  const reaches = dice.map(
    ({ outline, label }) => outline.radius + (label ? label.width + label.height : 0),
  )
  return dice.map(({ outline }, at) =>
    [...dice.keys()].filter((other) => {
      const { x, y } = dice[other].outline
      const reach = reaches[at] + reaches[other]
      return other !== at && Math.abs(x - outline.x) < reach && Math.abs(y - outline.y) < reach
    }),
  )
}

/**
 * A place within `bounds` for each label: beside its die if there is room, or else over it. A label
 * that fits nowhere gets none.
 */
export function placeLabels(dice: SeenDie[], bounds: Box): (LabelPlace | undefined)[] {
  const neighbours = neighboursOf(dice)
  let places: (LabelPlace | undefined)[] = []

  function isFree(place: LabelPlace, at: number): boolean {
    if (!isWithin(place.box, bounds)) return false
    const withGap = grown(place.box, GAP)
    return neighbours[at].every((other) => {
      const taken = places[other]?.box
      return spares(dice[other], place, dice[at]) && !(taken && overlaps(withGap, taken))
    })
  }

  for (const scale of SCALES) {
    places = []
    for (const [at, die] of dice.entries()) {
      places.push(die.label && placesFor(die, die.label, scale).find((place) => isFree(place, at)))
    }
    if (dice.every(({ label }, at) => !label || places[at])) break
  }
  return places
}
