import type { Arena, FloorPoint } from '../arena/Arena'
import { type Area, freePlaces, placesAlong } from '../arena/places'
import { defaultTray } from '../arena/tray'
import type { Vector } from '../math/vector'
import { drawBetween, type Random } from '../random/Random'
import { USUAL_ROOM } from '../solids/Solid'

/** Usual dice are let go this high (u), above any that lie on the table. */
const RELEASE_HEIGHT = 2.8
/** A hand holds dice this many deep. */
export const LAYERS = 2
/** With more dice than this for each place across the tray, it holds them in one layer. */
const LONGEST_HAND = 24
/** How much a step to one side counts against a place, beside a step along the throw. */
const SIDEWAYS_COST = 0.6
/** Beyond the edge of any tray, in u. */
const FAR = 1000

/** The part of an arena over which dice may start. */
export interface Ground {
  area: Area
  places: FloorPoint[]
  /** The side of the square that each die gets. */
  room: number
}

export interface Handful {
  count: number
  /** The way that it throws, as a unit vector. */
  heading: Vector
  /** By default, as far back as it can be. */
  at?: FloorPoint
}

/** A place for each die at least. In an arena far larger than it needs, a throw uses the middle. */
export function groundFor(arena: Arena, count: number, room: number): Ground {
  const ample = 2 * defaultTray(count, room).width
  const needed = (across: number): number => room * Math.ceil(count / placesAlong(across, room))
  const area = {
    width: Math.min(arena.width, Math.max(ample, needed(arena.depth))),
    depth: Math.min(arena.depth, Math.max(ample, needed(arena.width))),
  }
  const places = freePlaces(arena, room, area)
  if (places.length >= count) return { area, places, room }
  return { area: arena, places: freePlaces(arena, room), room }
}

/** How far (u) chance may move a die from the places that are nearest to the hand. */
function loosenessOf(count: number, placeCount: number): number {
  // Dice start as a loose cloud; a tight block would land as a heap. Past fifty, a throw no longer
  // carries them across the tray, so the cloud has to cover more of it: unless the tray is crowded,
  // where those in front would only be driven into the far wall.
  const spread = placeCount < 2 * count ? 0.12 * count : 0.4 * count - 12
  return 1.5 + Math.max(1.2 * Math.sqrt(count), spread)
}

/** Where each die of a hand starts: in the air, over the places that are nearest to the hand. */
export function drawPositions(random: Random, hand: Handful, ground: Ground): Vector[] {
  const { area, places, room } = ground
  const { count } = hand
  const [headingX, , headingZ] = hand.heading
  const at = hand.at ?? { x: -FAR * headingX, z: -FAR * headingZ }
  const looseness = loosenessOf(count, places.length)
  // Along a narrow tray, dice that start on top of each other have no room to spread out.
  const across = placesAlong(Math.min(area.width, area.depth), room)
  const layers = count > LONGEST_HAND * across ? 1 : LAYERS

  // There is a slot over each place in each layer, and the cheapest slots are taken.
  const costs = new Float64Array(places.length * layers)
  for (let slot = 0; slot < costs.length; slot++) {
    const place = places[Math.floor(slot / layers)]
    const x = place.x - at.x
    const z = place.z - at.z
    const ahead = Math.abs(x * headingX + z * headingZ)
    const aside = Math.abs(x * headingZ - z * headingX)
    const layer = slot % layers
    costs[slot] = ahead + SIDEWAYS_COST * aside + layer + drawBetween(random, 0, looseness)
  }
  const dearest = costs.slice().sort()[count - 1]

  const lowest = RELEASE_HEIGHT * (room / USUAL_ROOM)
  const positions: Vector[] = []
  for (let slot = 0; slot < costs.length && positions.length < count; slot++) {
    if (costs[slot] > dearest) continue
    const { x, z } = places[Math.floor(slot / layers)]
    // The list is shuffled as it grows, so that dice of one shape do not start side by side.
    const index = random() % (positions.length + 1)
    positions.splice(index, 0, [x, lowest + (slot % layers) * room, z])
  }
  return positions
}
