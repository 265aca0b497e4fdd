import type { Body } from './Body'
import type { World } from './World'

/** The solver stops at this error: a speed in u/s, plus a share of the body's own. */
const LEAST_ERROR = 0.01
const SPEED_ERROR = 0.04
/** Two of the largest die's radius, and the margin: dice that meet are in neighbouring cells. */
const CELL_SIZE = 1.84
/** Makes cell numbers positive, so that dropping the fraction rounds them all the same way. */
const OFFSET = 1024

/** Takes a body out of its cell's list, and puts it at the head of another's. */
function changeCell({ bodies, cells }: World, body: Body, cell: number): void {
  if (body.cell >= 0) {
    let before = bodies[cells[body.cell]]
    if (before === body) cells[body.cell] = body.nextInCell
    else {
      while (before.nextInCell !== body.index) before = bodies[before.nextInCell]
      before.nextInCell = body.nextInCell
    }
  }
  body.cell = cell
  body.nextInCell = cells[cell]
  cells[cell] = body.index
}

/** Works out all that follows from a body's motion. Call it after any change of that. */
export function lookAhead(world: World, body: Body): void {
  const { dt } = world
  const { y, vx, vy, vz, wx, wy, wz, inverseMass } = body
  const moving = vx * vx + vy * vy + vz * vz
  const spinning = wx * wx + wy * wy + wz * wz
  const speed = Math.sqrt(moving) + Math.sqrt(spinning) * body.radius
  body.reach = speed * dt
  body.tolerance = LEAST_ERROR * world.pace + SPEED_ERROR * speed
  body.kinetic = (moving / inverseMass + spinning / body.inverseInertia) / 2
  body.energy = body.kinetic + (world.gravity * y) / inverseMass
  body.nextX = body.x + vx * dt
  body.nextY = y + vy * dt
  body.nextZ = body.z + vz * dt
  const column = (body.nextX / CELL_SIZE + OFFSET) | 0
  const row = (body.nextZ / CELL_SIZE + OFFSET) | 0
  const cell = (column + row * world.cellsInRow) & (world.cells.length - 1)
  if (cell !== body.cell) changeCell(world, body, cell)
}
