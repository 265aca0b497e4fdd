import type { Body } from '../solver/Body'
import { SKIN } from '../solver/constants'
import type { World } from '../solver/World'

export interface Room {
  x: number
  z: number
  /** The gap to the nearest other die's bounding circle; the spot is free unless it is negative. */
  clearance: number
}

/** The spacing of the spots that are tried, in u. */
const PITCH = 0.4

/**
 * The free spot of floor nearest to a die, or else the least crowded one within `range`.
 * It tries square rings of spots, outwards from where the die is.
 */
export function findRoom({ bodies, halfWidth, halfDepth }: World, body: Body, range: number): Room {
  const { radius } = body
  const inside = (half: number, place: number): number =>
    Math.max(radius - half, Math.min(half - radius, place))
  let best: Room = { x: 0, z: 0, clearance: -Infinity }
  // The die that spoilt one spot usually spoils the next, so each search starts with it.
  let at = 0

  function consider(column: number, row: number): void {
    const x = inside(halfWidth, body.x + column * PITCH)
    const z = inside(halfDepth, body.z + row * PITCH)
    let clearance = Infinity
    for (let left = bodies.length; left > 0; left--, at = (at + 1) % bodies.length) {
      const other = bodies[at]
      if (other === body) continue
      const dx = other.x - x
      const dz = other.z - z
      const gap = Math.sqrt(dx * dx + dz * dz) - radius - SKIN - other.radius
      if (gap <= best.clearance) return
      if (gap < clearance) clearance = gap
    }
    best = { x, z, clearance }
  }

  consider(0, 0)
  for (let ring = 1; ring * PITCH <= range && best.clearance < 0; ring++) {
    for (let along = -ring; along < ring; along++) consider(along, -ring)
    for (let along = -ring; along < ring; along++) consider(ring, along)
    for (let along = -ring; along < ring; along++) consider(-along, ring)
    for (let along = -ring; along < ring; along++) consider(-ring, -along)
  }
  return best
}
