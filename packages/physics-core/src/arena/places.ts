import { type Arena, distanceInside, type FloorPoint } from './Arena'

// A place is a spot for one die, however it is turned. Places lie on a grid, at least `room` apart.

/** A rectangle of floor, centred on the origin. */
export type Area = Pick<Arena, 'width' | 'depth'>

const TOLERANCE = 1e-9

/** How many places fit in a row of this length. */
export const placesAlong = (length: number, room: number): number =>
  Math.floor(length / room + TOLERANCE)

/** Whether a die at this point is clear of the walls. */
export const hasRoomAt = (arena: Arena, point: FloorPoint, room: number): boolean =>
  distanceInside(arena, point) > room / 2 - TOLERANCE

/** The free places of an arena, or of its middle `area`, spread evenly and in rows from −z. */
export function freePlaces(arena: Arena, room: number, area: Area = arena): FloorPoint[] {
  const columns = placesAlong(area.width, room)
  const rows = placesAlong(area.depth, room)
  const places: FloorPoint[] = []
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = ((column + 0.5) / columns - 0.5) * area.width
      const z = ((row + 0.5) / rows - 0.5) * area.depth
      places.push({ x, z })
    }
  }
  return arena.box ? places : places.filter((place) => hasRoomAt(arena, place, room))
}

/** How many dice an arena holds. With a place for each, the last resort cannot fail. */
export function capacityOf(arena: Arena, room: number): number {
  if (arena.box) return placesAlong(arena.width, room) * placesAlong(arena.depth, room)
  return freePlaces(arena, room).length
}
