import type { RigidBody } from './RigidBody'

/**
 * The broad phase's grid over the floor, of where the dice will be when the step ends. It wraps
 * around, so its size follows the number of dice and not the arena.
 */
export interface Grid {
  bodies: RigidBody[]
  /** The index of the first body in each cell, or −1. Its length is a power of two. */
  cells: Int32Array
  /** Odd, so that a long column of cells wraps around without landing on itself. */
  cellsInRow: number
  /** In u. Dice that meet are in neighbouring cells. */
  cellSize: number
}

/** A cell is this much wider than the largest die: more than the margin of a contact. */
const CELL_SLACK = 0.04
/** Enough for any of the usual dice. */
const LEAST_CELL_SIZE = 1.84
/** Makes cell numbers positive, so that dropping the fraction rounds them all the same way. */
const OFFSET = 1024

export function createGrid(bodies: RigidBody[]): Grid {
  // With several cells for each die, few distant dice share one.
  let cellCount = 1
  while (cellCount <= 4 * bodies.length + 32) cellCount *= 2
  const largest = Math.max(0, ...bodies.map((body) => body.radius))
  return {
    bodies,
    cells: new Int32Array(cellCount).fill(-1),
    cellsInRow: Math.floor(Math.sqrt(cellCount) + 3) | 1,
    cellSize: Math.max(LEAST_CELL_SIZE, 2 * largest + CELL_SLACK),
  }
}

function leaveCell({ bodies, cells }: Grid, body: RigidBody): void {
  let before = bodies[cells[body.cell]]
  if (before === body) {
    cells[body.cell] = body.nextInCell
    return
  }
  while (before.nextInCell !== body.index) before = bodies[before.nextInCell]
  before.nextInCell = body.nextInCell
}

/** Lists a body in the cell where it will be when the step ends. */
export function placeInGrid(grid: Grid, body: RigidBody): void {
  const { cells, cellSize } = grid
  const column = (body.nextX / cellSize + OFFSET) | 0
  const row = (body.nextZ / cellSize + OFFSET) | 0
  const cell = (column + row * grid.cellsInRow) & (cells.length - 1)
  if (cell === body.cell) return
  if (body.cell >= 0) leaveCell(grid, body)
  body.cell = cell
  body.nextInCell = cells[cell]
  cells[cell] = body.index
}
