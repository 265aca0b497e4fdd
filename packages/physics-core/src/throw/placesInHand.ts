import type { Vector } from '../math/vector'
import { drawBetween, type Random } from '../random/Random'
import type { Tray } from './Trajectory'
import { CELL, cellCentres, cellsAlong, defaultTray } from './tray'

/** Dice are let go above any that lie on the table. */
const RELEASE_HEIGHT = 2.8
/** A hand holds dice this many deep. */
export const LAYERS = 2
/** With more dice than this for each cell across the tray, it holds them in one layer. */
const LONGEST_HAND = 24

/** Beyond the edge of any tray. */
const FAR = 1000

/** In a tray far larger than it needs, a throw uses the middle. That part has a cell for each die. */
export function throwingArea(count: number, { width, depth }: Tray): Tray {
  const ample = 2 * defaultTray(count).width
  const needed = (across: number): number => CELL * Math.ceil(count / cellsAlong(across))
  return {
    width: Math.min(width, Math.max(ample, needed(depth))),
    depth: Math.min(depth, Math.max(ample, needed(width))),
  }
}

/**
 * The `count` places in `area` nearest to `hand`, which by default is far back along `heading`, none
 * of them further right than `rightmost`.
 */
export function placesInHand(
  random: Random,
  count: number,
  area: Tray,
  [hx, , hz]: Vector,
  hand = [-FAR * hx, -FAR * hz],
  rightmost = Infinity,
): Vector[] {
  const cells = cellCentres(area).filter((cell) => cell[0] <= rightmost)
  // Dice start as a loose cloud; a tight block would land as a heap. Past fifty, a throw no longer
  // carries them across the tray, so the cloud has to cover more of it: unless the tray is crowded,
  // where those in front would only be driven into the far wall.
  const spread = cells.length < 2 * count ? 0.12 * count : 0.4 * count - 12
  const looseness = 1.5 + Math.max(1.2 * Math.sqrt(count), spread)
  // Along a narrow tray, dice that start on top of each other have no room to spread out.
  const layers = count > LONGEST_HAND * cellsAlong(Math.min(area.width, area.depth)) ? 1 : LAYERS
  const costs = new Float64Array(cells.length * layers)
  for (let place = 0; place < costs.length; place++) {
    const cell = cells[Math.floor(place / layers)]
    const x = cell[0] - hand[0]
    const z = cell[1] - hand[1]
    const ahead = Math.abs(x * hx + z * hz)
    const aside = Math.abs(x * hz - z * hx)
    costs[place] = ahead + 0.6 * aside + (place % layers) + drawBetween(random, 0, looseness)
  }
  const dearest = costs.slice().sort()[count - 1]
  const places: Vector[] = []
  for (let place = 0; place < costs.length && places.length < count; place++) {
    if (costs[place] > dearest) continue
    const [x, z] = cells[Math.floor(place / layers)]
    // Each goes to a random spot in the list, so that dice of one shape do not start side by side.
    const spot = random() % (places.length + 1)
    places.splice(spot, 0, [x, RELEASE_HEIGHT + (place % layers) * CELL, z])
  }
  return places
}
