import type { Vector } from '@pipkit/physics-core/internal'
import { type Enclosure, inFrontOf } from './arena'
import type { Piece } from './Frame'
import { RIM } from './rim'

/** A die is shaded by no more than this many others, however crowded the table. */
export const MOST_NEIGHBOURS = 4
/** Dice whose centres are further apart than this take no notice of each other. */
const REACH = 3
/** A neighbour fades over this distance, as it leaves the reach or gives way to a nearer one. */
const FADE = 0.35
/** Further than any rim that could show in a die. */
const FAR_AWAY = 100

export interface Neighbour {
  /** Its place among the pieces. */
  index: number
  /** How strongly it shows, from 0 to 1. */
  weight: number
}

interface Candidate {
  index: number
  distance: number
}

type Placed = Pick<Piece, 'position' | 'size' | 'shadow'>

/** Keeps the nearest few in order, and one more: the first that is left out. */
function consider(nearest: Candidate[], index: number, distance: number): void {
  let rank = nearest.length
  while (rank > 0 && nearest[rank - 1].distance > distance) rank--
  if (rank > MOST_NEIGHBOURS) return
  nearest.splice(rank, 0, { index, distance })
  if (nearest.length > MOST_NEIGHBOURS + 1) nearest.pop()
}

/**
 * The nearest few to each piece. A weight falls to 0 just as another die takes that neighbour's
 * place, so nothing jumps when the list changes.
 */
export function findNeighbours(pieces: Placed[]): Neighbour[][] {
  const nearest = pieces.map((): Candidate[] => [])
  // A die that is fading counts as further off, so that it gives up its place gradually too.
  const remoteness = pieces.map(({ shadow }) => REACH * (1 - shadow))
  const leftToRight = [...pieces.keys()]
    .filter((index) => pieces[index].size > 0)
    .sort((a, b) => pieces[a].position[0] - pieces[b].position[0])

  for (const [rank, one] of leftToRight.entries()) {
    const from = pieces[one].position
    for (let next = rank + 1; next < leftToRight.length; next++) {
      const other = leftToRight[next]
      const to = pieces[other].position
      if (to[0] - from[0] > REACH) break
      const squared = (to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2
      if (squared > REACH ** 2) continue
      const distance = Math.sqrt(squared)
      consider(nearest[one], other, distance + remoteness[other])
      consider(nearest[other], one, distance + remoteness[one])
    }
  }

  return nearest.map((candidates) => {
    const limit = Math.min(REACH, candidates[MOST_NEIGHBOURS]?.distance ?? REACH)
    return candidates
      .filter(({ distance }) => distance < limit)
      .map(({ index, distance }) => ({
        index,
        weight: Math.min(1, (limit - distance) / FADE) * pieces[index].shadow,
      }))
  })
}

/** How far the rim is from a point, along each axis of the floor. */
export interface Clearance {
  left: number
  right: number
  back: number
  front: number
}

/** To one die, any rim is a box. That is exact for a rectangle, and never jumps for other shapes. */
export function roomAround([x, , z]: Vector, { walls }: Pick<Enclosure, 'walls'>): Clearance {
  const room = { left: FAR_AWAY, right: FAR_AWAY, back: FAR_AWAY, front: FAR_AWAY }
  for (const wall of walls) {
    const gap = Math.max(0, inFrontOf(wall, { x, z })) + RIM.gap
    const across = wall.nx > 0 ? 'left' : 'right'
    const along = wall.nz > 0 ? 'back' : 'front'
    room[across] = Math.min(room[across], gap / Math.abs(wall.nx))
    room[along] = Math.min(room[along], gap / Math.abs(wall.nz))
  }
  return room
}
