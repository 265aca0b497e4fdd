import { addScaled, cross, dot, scale, subtract, type Vector } from '@pipkit/physics-core/internal'

/** A place on the screen: x to the right and y down. */
export interface Point {
  x: number
  y: number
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

/** The point at `height` above the floor that appears at a place on the screen. */
export function unproject(camera: Camera, { x, y }: Point, height: number): Vector {
  const { position, right, up, back, zoom, centre } = camera
  const ahead = scale(back, -zoom)
  const ray = addScaled(addScaled(ahead, right, x - centre.x), up, centre.y - y)
  return addScaled(position, ray, (height - position[1]) / ray[1])
}
