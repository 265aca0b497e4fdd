// The row in which dice are set aside. It is outside the tray, along the near rim.

import type { DieBody, Pose } from '@pipkit/physics-core'
import { multiply, rotate, smoothstep, solids, turnAbout } from '@pipkit/physics-core/internal'
import { type ArenaShape, inFrontOf } from './arena'
import { RIM } from './rim'

/** A pose at a share of the die's full size. */
export interface SizedPose extends Pose {
  size: number
}

/** The side of the square that each die has in the row. */
const PITCH = 1.75
const BEYOND_WALL = RIM.gap + RIM.width
/** Between the rim and the row. */
const GAP = 0.15

/** How far the row reaches beyond the near wall. */
export const ROW_REACH: number = BEYOND_WALL + GAP + PITCH

export const rowLength = (arena: ArenaShape): number => arena.width + 2 * BEYOND_WALL

/** Rises to 1 as a die that has come to rest is carried over the rim. */
export function shareBeyondRim(
  { walls }: ArenaShape,
  { position, settled }: Pose & { settled: number },
): number {
  if (settled === 0) return 0
  const [x, , z] = position
  const beyond = -Math.min(...walls.map((wall) => inFrontOf(wall, { x, z })))
  return settled * smoothstep(0, RIM.width, beyond)
}

/** Too many dice for the row are made smaller, and then share its depth in several lines. */
function fitRow(count: number, length: number): { columns: number; size: number } {
  let best = { columns: count, size: 0 }
  for (let lines = 1; 1 / lines > best.size; lines++) {
    const columns = Math.ceil(count / lines)
    const size = Math.min(1 / lines, length / (columns * PITCH))
    if (size > best.size) best = { columns, size }
  }
  return best
}

/** Turns a die that lies flat until its result reads upright from the near side. */
function upright({ shape, face }: DieBody, quaternion: Pose['quaternion']): Pose['quaternion'] {
  const [x, , z] = rotate(quaternion, solids[shape].faces[face - 1].up)
  return multiply(turnAbout([0, 1, 0], Math.PI - Math.atan2(x, z)), quaternion)
}

interface Seat {
  bodies: readonly DieBody[]
  body: number
  /** How it lies in the tray. */
  quaternion: Pose['quaternion']
}

/** Each body of a throw has a place of its own, so that none shifts as another comes or goes. */
export function placeInRow(arena: ArenaShape, { bodies, body, quaternion }: Seat): SizedPose {
  const { columns, size } = fitRow(bodies.length, rowLength(arena))
  const pitch = PITCH * size
  const x = ((body % columns) - (columns - 1) / 2) * pitch
  const z = arena.depth / 2 + BEYOND_WALL + GAP + (Math.floor(body / columns) + 0.5) * pitch
  return {
    position: [x, solids[bodies[body].shape].inradius * size, z],
    quaternion: upright(bodies[body], quaternion),
    size,
  }
}
