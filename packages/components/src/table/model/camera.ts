import type { Vector } from '@pipkit/physics-core/internal'
import { type Camera, orbit, project } from '../../appearance/camera'
import { type ArenaShape, grow } from './arena'
import { RIM } from './rim'
import { ROW_REACH, rowLength } from './row'

/** The stage's size in CSS pixels, and the device pixels to each. */
export interface Viewport {
  width: number
  height: number
  pixelRatio: number
}

/** Steep enough that the top face of a d30 is the one that faces the viewer. */
const ELEVATION = (80 * Math.PI) / 180
/** The camera's distance, in lengths of the floor. Any nearer, and the far dice are seen from too low. */
const DISTANCE = 8
/** A smaller floor is seen from as far away as one of this length. */
const SHORTEST_FLOOR = 6
const TALLEST_DIE = 1.6
/** Room round the rim for its shadow. */
const SHADOW = 0.3
/** The floor is seen from its side only if it then appears this many times larger. */
const GAIN_FROM_SIDE = 1.25

/** The corners of the rim's shadow, of the rim's top, and of dice that lie against it. */
function pointsToShow(arena: ArenaShape): Vector[] {
  const cornersAt = (margin: number, height: number): Vector[] =>
    grow(arena, margin).outline.map(({ x, z }) => [x, height, z])
  const rim = RIM.gap + RIM.width
  return [
    ...cornersAt(rim + SHADOW, 0),
    ...cornersAt(rim, RIM.height),
    ...cornersAt(0, TALLEST_DIE),
  ]
}

/** The outer corners of the row for dice that are set aside, or of a share of its depth. */
function cornersOfRow(arena: ArenaShape, share: number): Vector[] {
  const z = arena.depth / 2 + share * (ROW_REACH + SHADOW)
  const x = (share * rowLength(arena)) / 2
  return [-x, x].map((side) => [side, 0, z])
}

/** A camera, in CSS pixels, that fits the whole arena in the viewport, and a share of the row. */
export function fitCamera(arena: ArenaShape, { width, height }: Viewport, rowShare = 0): Camera {
  const distance = DISTANCE * Math.max(arena.width, arena.depth, SHORTEST_FLOOR)
  const points = [...pointsToShow(arena), ...cornersOfRow(arena, rowShare)]

  function seenFrom(bearing: number): Camera {
    const camera = orbit(distance, ELEVATION, bearing)
    const seen = points.map((point) => project(camera, point))
    const halfWidth = Math.max(...seen.map(({ x }) => Math.abs(x)))
    const top = Math.min(...seen.map(({ y }) => y))
    const bottom = Math.max(...seen.map(({ y }) => y))
    const zoom = Math.min(width / (2 * halfWidth), height / (bottom - top))
    return { ...camera, zoom, centre: { x: width / 2, y: (height - (top + bottom) * zoom) / 2 } }
  }

  const front = seenFrom(0)
  const side = seenFrom(Math.PI / 2)
  return side.zoom > GAIN_FROM_SIDE * front.zoom ? side : front
}

/** The CSS pixels that one unit spans in the middle of the floor. */
export const floorScale = (camera: Camera): number => project(camera, [0, 0, 0]).scale
