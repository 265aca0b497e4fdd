import type { Body } from './Body'
import { collideDice } from './collideDice'
import { MARGIN } from './constants'
import type { World } from './World'

/** Collides a die with those in the nine cells around it whose bounding spheres it will reach. */
function searchAround(world: World, body: Body): void {
  const { bodies, cells, cellsInRow, steps } = world
  const wrap = cells.length - 1
  const last = body.cell + cellsInRow
  body.searchedAt = steps
  for (let left = body.cell - cellsInRow - 1; left < last; left += cellsInRow) {
    for (let cell = left, end = left + 3; cell < end; cell++) {
      for (let next = cells[cell & wrap]; next >= 0; ) {
        const other = bodies[next]
        next = other.nextInCell
        // Whichever of two dice searches first meets the other.
        if (other.searchedAt === steps) continue
        const x = other.nextX - body.nextX
        const y = other.nextY - body.nextY
        const z = other.nextZ - body.nextZ
        const range = body.radius + other.radius + MARGIN
        if (x * x + y * y + z * z < range * range) collideDice(world, body, other)
      }
    }
  }
}

/**
 * The broad phase: a grid over the floor, of where the dice will be when the step ends. It wraps
 * around, so its size follows the number of dice and not the tray. `lookAhead` keeps it up to date.
 */
export function findNeighbours(world: World): void {
  const { awake } = world
  for (let next = 0; next < world.awakeCount; next++) {
    awake[next].nearestDie = Infinity
    awake[next].touched = false
  }
  // A die that is struck awake joins the end of the list, and so gets its turn.
  for (let next = 0; next < world.awakeCount; next++) searchAround(world, awake[next])
}
