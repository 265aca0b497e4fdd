import { bringInside, type FloorPoint } from '../arena/Arena'
import { SKIN } from '../solver/constants'
import type { RigidBody } from '../solver/RigidBody'
import type { World } from '../solver/World'

export interface Spot extends FloorPoint {
  /** The gap to the nearest other die's bounding circle; the spot is free unless it is negative. */
  clearance: number
}

/** The spacing of the spots that are tried, in u. */
const PITCH = 0.4

/**
 * The free spot of floor nearest to a die, or else the least crowded one within `range`.
 * It tries square rings of spots, outwards from where the die is.
 */
export function findSpot({ bodies, colliders }: World, body: RigidBody, range: number): Spot {
  const { radius } = body
  let best: Spot = { x: 0, z: 0, clearance: -Infinity }
  // The die that spoilt one spot usually spoils the next, so each search starts with it.
  let next = 0

  function consider(column: number, row: number): void {
    const wanted = { x: body.x + column * PITCH, z: body.z + row * PITCH }
    const { x, z } = bringInside(colliders, wanted, radius)
    let clearance = Infinity
    for (let tried = 0; tried < bodies.length; tried++) {
      const other = bodies[next]
      if (other !== body) {
        const dx = other.x - x
        const dz = other.z - z
        const gap = Math.sqrt(dx * dx + dz * dz) - radius - SKIN - other.radius
        if (gap <= best.clearance) return
        if (gap < clearance) clearance = gap
      }
      next = (next + 1) % bodies.length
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
