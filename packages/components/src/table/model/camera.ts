import { lerp, smoothstep, type Vector } from '@pipkit/physics-core/internal'
import { boundsOf, type Camera, orbit, project } from '../../appearance/camera'
import { type ArenaShape, grow } from './arena'
import { RIM } from './rim'
import { ROW_REACH, rowLength } from './row'
import { DEGREE, type ViewAngles } from './view'

/** The stage's size in CSS pixels, and the device pixels to each. */
export interface Viewport {
  width: number
  height: number
  pixelRatio: number
}

/** The direction from the middle of the floor to the eye. */
export type Viewpoint = Required<ViewAngles>

/** What a camera has to show. */
export interface Subject {
  arena: ArenaShape
  /** How much of the row for dice that are set aside is in view. */
  rowShare: number
}

/**
 * The camera's distance, in lengths of the floor. From far away, every die is seen from nearly the
 * same angle. A low view gives that up for perspective, without which it would look like a diagram.
 */
const FAR_AWAY = { distance: 8, elevation: 70 * DEGREE }
const CLOSE_BY = { distance: 2.4, elevation: 55 * DEGREE }
/** A smaller floor is seen from as far away as one of this length. */
const SHORTEST_FLOOR = 6
const TALLEST_DIE = 1.6
/** Room round the rim for its shadow. */
const SHADOW = 0.3
/** The floor is seen from its side only if it then appears this many times larger. */
const GAIN_FROM_SIDE = 1.25
const FRONT: Viewpoint = { elevation: FAR_AWAY.elevation, bearing: 0 }
const SIDE: Viewpoint = { elevation: FAR_AWAY.elevation, bearing: Math.PI / 2 }

const cornersOf = (arena: ArenaShape, margin: number, height: number): Vector[] =>
  grow(arena, margin).outline.map(({ x, z }) => [x, height, z])

/** The outer corners of the row, or of a share of its depth. */
function cornersOfRow({ arena, rowShare }: Subject, height: number): Vector[] {
  const z = arena.depth / 2 + rowShare * (ROW_REACH + SHADOW)
  const x = (rowShare * rowLength(arena)) / 2
  return [-x, x].map((side) => [side, height, z])
}

/** The corners of the space in which dice can lie. */
const reachOfDice = (subject: Subject): Vector[] => [
  ...cornersOf(subject.arena, 0, TALLEST_DIE),
  ...cornersOfRow(subject, TALLEST_DIE),
]

/** The corners of the rim's top, and of the row. */
export const edgesOf = (subject: Subject): Vector[] => [
  ...cornersOf(subject.arena, RIM.gap + RIM.width, RIM.height),
  ...cornersOfRow(subject, 0),
]

function orbitRound(arena: ArenaShape, { elevation, bearing }: Viewpoint): Camera {
  const steepness = smoothstep(CLOSE_BY.elevation, FAR_AWAY.elevation, elevation)
  const lengths = lerp(CLOSE_BY.distance, FAR_AWAY.distance, steepness)
  return orbit(lengths * Math.max(arena.width, arena.depth, SHORTEST_FLOOR), elevation, bearing)
}

/** A camera, in CSS pixels, that fits the whole of its subject in the viewport. */
export function fitCamera(
  arena: ArenaShape,
  { width, height }: Viewport,
  { rowShare = 0, viewpoint = FRONT }: { rowShare?: number; viewpoint?: Viewpoint } = {},
): Camera {
  const camera = orbitRound(arena, viewpoint)
  const points = [
    ...cornersOf(arena, RIM.gap + RIM.width + SHADOW, 0),
    ...edgesOf({ arena, rowShare }),
    ...reachOfDice({ arena, rowShare }),
  ]
  const { left, top, right, bottom } = boundsOf(points.map((point) => project(camera, point)))
  const zoom = Math.min(width / (right - left), height / (bottom - top))
  const centre = { x: (width - (left + right) * zoom) / 2, y: (height - (top + bottom) * zoom) / 2 }
  return { ...camera, zoom, centre }
}

/** From the front, unless the viewport is tall enough to show much more from the side. */
export function bestBearing({ arena, rowShare }: Subject, viewport: Viewport): number {
  const zoomFrom = (viewpoint: Viewpoint): number =>
    fitCamera(arena, viewport, { rowShare, viewpoint }).zoom
  return zoomFrom(SIDE) > GAIN_FROM_SIDE * zoomFrom(FRONT) ? SIDE.bearing : FRONT.bearing
}

/**
 * The lowest elevation from which no die is seen from more than `tilt` off straight above. It goes
 * by whole degrees, so that the camera stays still from one tray to a similar one.
 */
export function lowestElevation(subject: Subject, bearing: number, tilt: number): number {
  const corners = reachOfDice(subject)
  for (let elevation = FAR_AWAY.elevation; elevation < Math.PI / 2; elevation += DEGREE) {
    const [eyeX, eyeY, eyeZ] = orbitRound(subject.arena, { elevation, bearing }).position
    const isSteepEnough = ([x, y, z]: Vector): boolean =>
      Math.atan2(Math.hypot(eyeX - x, eyeZ - z), eyeY - y) <= tilt
    if (corners.every(isSteepEnough)) return elevation
  }
  return Math.PI / 2
}

/** The CSS pixels that one unit spans in the middle of the floor. */
export const floorScale = (camera: Camera): number => project(camera, [0, 0, 0]).scale
