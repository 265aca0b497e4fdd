import { type BoxObstacle, type Roll, solidsFor, type Tray } from '@pipkit/physics-core'
import {
  arenaOf,
  capacityOf,
  LONGEST_SIDE,
  MOST_BODIES,
  MOST_OBSTACLES,
  roomFor,
  SHORTEST_SIDE,
  solids,
} from '@pipkit/physics-core/internal'
import type { Box } from '../../appearance/camera'
import { centredView, type Ground, groundOf, type Page, type View } from './view'

/** The page as the solver takes it. */
export interface Floor {
  tray: Tray
  obstacles: BoxObstacle[]
}

/** What a roll needs of a floor. */
export interface Need {
  count: number
  /** The side of the square that each die takes. */
  room: number
}

/** Dice that have this many places each tumble freely. */
const AMPLE = 2
/** Dice shrink in steps of this ratio. */
const SHRINKING = 0.92
/** To tumble freely between elements, dice shrink to this share at most. To fit, they go further. */
const LEAST_SHARE = 0.6
/** Between elements, dice smaller than this many pixels would not be worth showing. */
const SMALLEST_SIZE = 12

export function needOf(roll: Roll): Need {
  const bodies = roll.dice
    .slice(0, MOST_BODIES)
    .flatMap((die) => solidsFor(die, roll, { solids: 'all' }))
  const room = roomFor(bodies.map(({ shape }) => solids[shape]))
  return { count: Math.min(MOST_BODIES, bodies.length), room }
}

const withinLimits = (side: number): number => Math.max(SHORTEST_SIDE, Math.min(LONGEST_SIDE, side))

function obstacleOf(box: Box): BoxObstacle {
  const [left, right, top, bottom] = [box.left, box.right, box.top, box.bottom].map((edge) =>
    Math.max(-LONGEST_SIDE / 2, Math.min(LONGEST_SIDE / 2, edge)),
  )
  return {
    x: (left + right) / 2,
    z: (top + bottom) / 2,
    width: right - left,
    depth: bottom - top,
  }
}

/** Every box is an obstacle here, however many there are. */
export function floorOf({ inside, blocked }: Ground): Floor {
  return {
    tray: {
      width: withinLimits(inside.right - inside.left),
      depth: withinLimits(inside.bottom - inside.top),
    },
    obstacles: blocked.map(obstacleOf).filter(({ width, depth }) => width > 0 && depth > 0),
  }
}

/** The solver takes only so many obstacles. Dice cross the smallest, but are still moved off them. */
function withFewerBoxes(page: Page): Page {
  if (page.avoided.length <= MOST_OBSTACLES) return page
  const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top)
  const largestFirst = [...page.avoided].sort((a, b) => areaOf(b) - areaOf(a))
  return { ...page, avoided: largestFirst.slice(0, MOST_OBSTACLES) }
}

export const placesOn = ({ tray, obstacles }: Floor, room: number): number =>
  capacityOf(arenaOf(tray, obstacles), room)

export interface Fit {
  view: View
  floor: Floor
}

/** The first fit with enough places, as dice shrink from one size to another. */
function shrinkUntil(
  page: Page,
  wanted: Need,
  sizes: { from: number; to: number },
): Fit | undefined {
  for (let scale = sizes.from; scale >= sizes.to; scale *= SHRINKING) {
    const view = centredView(page, scale)
    const floor = floorOf(groundOf(page, view))
    if (placesOn(floor, wanted.room) >= wanted.count) return { view, floor }
  }
  return undefined
}

/**
 * The largest dice, up to `size`, that have room on the page. If its elements leave none, the dice
 * roll over them.
 */
export function fitToPage(wholePage: Page, need: Need, size: number): Fit {
  const page = withFewerBoxes(wholePage)
  const bare = { ...page, avoided: [] }
  const ample = { ...need, count: AMPLE * need.count }
  const tiniest = centredView(bare, 1)
  const onBare = shrinkUntil(bare, ample, { from: size, to: 1 }) ?? {
    view: tiniest,
    floor: floorOf(groundOf(bare, tiniest)),
  }
  if (page.avoided.length === 0) return onBare
  const from = onBare.view.scale
  const least = LEAST_SHARE * from
  return (
    shrinkUntil(page, ample, { from, to: least }) ??
    shrinkUntil(page, need, { from: least, to: Math.min(least, SMALLEST_SIZE) }) ??
    onBare
  )
}
