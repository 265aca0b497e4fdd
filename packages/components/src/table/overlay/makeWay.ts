// A throw is worked out for the page as it was. If that has since scrolled or changed, each die that
// would rest on an element or outside the window gets a place nearby.

import type { FloorPoint } from '@pipkit/physics-core/internal'
import { type Box, overlaps } from '../../appearance/camera'
import type { Ground } from './view'

/** A die at rest, on the floor. */
export interface Resting {
  /** Where its centre is to be. */
  at: FloorPoint
  /** Its outline, from its centre. */
  extent: Box
  /** The radius of a circle that holds that outline. */
  radius: number
}

/** A die that is moved keeps this far from what it made way for, in units. */
const CLEARANCE = 0.08
/** The spacing of the spots that are tried if a small move will not do, and how many there may be. */
const PITCH = 0.5
const MOST_SPOTS = 4000

const distanceBetween = (a: FloorPoint, b: FloorPoint): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2)

const boxAt = ({ extent }: Resting, { x, z }: FloorPoint): Box => ({
  left: x + extent.left,
  top: z + extent.top,
  right: x + extent.right,
  bottom: z + extent.bottom,
})

function standsOn({ inside, blocked }: Ground, die: Resting, spot: FloorPoint): boolean {
  const box = boxAt(die, spot)
  const isInside =
    box.left >= inside.left &&
    box.right <= inside.right &&
    box.top >= inside.top &&
    box.bottom <= inside.bottom
  return isInside && !blocked.some((other) => overlaps(box, other))
}

const touches = (die: Resting, spot: FloorPoint, other: Resting): boolean =>
  distanceBetween(spot, other.at) < die.radius + other.radius

/** The shortest moves into the window, and from there off each side of whatever the die is on. */
function stepsAside({ inside, blocked }: Ground, die: Resting): FloorPoint[] {
  const { left, top, right, bottom } = die.extent
  const within = (value: number, low: number, high: number): number =>
    Math.max(low + CLEARANCE, Math.min(high - CLEARANCE, value))
  const x = within(die.at.x, inside.left - left, inside.right - right)
  const z = within(die.at.z, inside.top - top, inside.bottom - bottom)
  const under = blocked.filter((box) => overlaps(boxAt(die, { x, z }), box))
  return [
    { x, z },
    ...under.flatMap((box) => [
      { x: box.left - right - CLEARANCE, z },
      { x: box.right - left + CLEARANCE, z },
      { x, z: box.top - bottom - CLEARANCE },
      { x, z: box.bottom - top + CLEARANCE },
    ]),
  ]
}

function spotsAllOver({ left, top, right, bottom }: Box): FloorPoint[] {
  const pitch = Math.max(PITCH, Math.sqrt(((right - left) * (bottom - top)) / MOST_SPOTS))
  const spots: FloorPoint[] = []
  for (let z = top; z < bottom; z += pitch) {
    for (let x = left; x < right; x += pitch) spots.push({ x, z })
  }
  return spots
}

function nearestOf(
  spots: FloorPoint[],
  to: FloorPoint,
  isFree: (spot: FloorPoint) => boolean,
): FloorPoint | undefined {
  let nearest: FloorPoint | undefined
  let least = Infinity
  for (const spot of spots) {
    const distance = distanceBetween(spot, to)
    if (distance >= least || !isFree(spot)) continue
    nearest = spot
    least = distance
  }
  return nearest
}

/**
 * A place for each die, or nothing for one that has none. `isMoved` marks those that are no longer
 * where the solver left them, and so may be in the way of others.
 */
export function makeWay(
  dice: (Resting & { isMoved: boolean })[],
  ground: Ground,
): (FloorPoint | undefined)[] {
  const standing = dice.filter((die) => standsOn(ground, die, die.at))
  const placed: Resting[] = standing.filter(({ isMoved }) => !isMoved)
  for (const die of standing.filter(({ isMoved }) => isMoved)) {
    if (!placed.some((other) => touches(die, die.at, other))) placed.push(die)
  }
  const staying = new Set(placed)
  if (staying.size === dice.length) return dice.map(({ at }) => at)

  let spots = spotsAllOver(ground.inside)
  return dice.map((die) => {
    if (staying.has(die)) return die.at
    const isFree = (spot: FloorPoint): boolean =>
      standsOn(ground, die, spot) && !placed.some((other) => touches(die, spot, other))
    const at = nearestOf([...stepsAside(ground, die), ...spots], die.at, isFree)
    if (at) placed.push({ ...die, at })
    // Where one die has found no spot, hundreds more need not look.
    else spots = []
    return at
  })
}
