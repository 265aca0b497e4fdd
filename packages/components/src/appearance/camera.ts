import { addScaled, cross, dot, scale, subtract, type Vector } from '@pipkit/physics-core/internal'

/** A place on the screen: x to the right and y down. */
export interface Point {
  x: number
  y: number
}

/** A rectangle of the screen, or of the floor, where down is +z. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

export function boundsOf(points: Point[]): Box {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  }
}

/** Where a point of the world appears. */
export interface Projected extends Point {
  /** How many screen units one world unit spans there. */
  scale: number
}

/** A perspective view of the origin. Screen units are whatever `zoom` and `centre` are given in. */
export interface Camera {
  position: Vector
  right: Vector
  up: Vector
  /** From the origin towards the camera. */
  back: Vector
  /** Screen units spanned by one world unit at a depth of one. */
  zoom: number
  /** Where the origin appears. */
  centre: Point
}

/** A camera `distance` away, `elevation` radians above the floor and `bearing` round from +z. */
export function orbit(distance: number, elevation: number, bearing = 0): Camera {
  const level = Math.cos(elevation)
  const back: Vector = [Math.sin(bearing) * level, Math.sin(elevation), Math.cos(bearing) * level]
  const right: Vector = [Math.cos(bearing), 0, -Math.sin(bearing)]
  return {
    position: scale(back, distance),
    right,
    up: cross(back, right),
    back,
    zoom: 1,
    centre: { x: 0, y: 0 },
  }
}

export function project(camera: Camera, point: Vector): Projected {
  const fromCamera = subtract(point, camera.position)
  const scaleThere = camera.zoom / -dot(fromCamera, camera.back)
  return {
    x: camera.centre.x + dot(fromCamera, camera.right) * scaleThere,
    y: camera.centre.y - dot(fromCamera, camera.up) * scaleThere,
    scale: scaleThere,
  }
}

/** A line of sight falls by at least this much for each unit ahead, so that it meets the floor. */
const LEAST_FALL = 0.05

/**
 * The point at `height` above the floor that appears at a place on the screen. Above the horizon,
 * it is one far ahead.
 */
export function unproject(camera: Camera, { x, y }: Point, height: number): Vector {
  const { position, right, up, back, zoom, centre } = camera
  const ahead = scale(back, -zoom)
  const ray = addScaled(addScaled(ahead, right, x - centre.x), up, centre.y - y)
  ray[1] = Math.min(ray[1], -LEAST_FALL * zoom)
  return addScaled(position, ray, (height - position[1]) / ray[1])
}
