import { cross, dot, offset, scaled, type Vector } from './space'

/** A perspective view of the origin. Screen units are whatever `zoom` and `centre` are given in. */
export interface Camera {
  position: Vector
  right: Vector
  up: Vector
  /** From the origin towards the camera. */
  back: Vector
  /** Screen units spanned by one world unit at a depth of one. */
  zoom: number
  /** Where the origin appears: x to the right and y down. */
  centre: [number, number]
}

/** A camera `distance` away, `elevation` radians above the floor and `bearing` round from +z. */
export function orbit(distance: number, elevation: number, bearing = 0): Camera {
  const level = Math.cos(elevation)
  const back: Vector = [Math.sin(bearing) * level, Math.sin(elevation), Math.cos(bearing) * level]
  const right: Vector = [Math.cos(bearing), 0, -Math.sin(bearing)]
  return {
    position: scaled(back, distance),
    right,
    up: cross(back, right),
    back,
    zoom: 1,
    centre: [0, 0],
  }
}

/** Where a point appears, and how many screen units one world unit spans there. */
export function project(camera: Camera, point: Vector): [x: number, y: number, scale: number] {
  const fromCamera = offset(point, camera.position, -1)
  const scale = camera.zoom / -dot(fromCamera, camera.back)
  return [
    camera.centre[0] + dot(fromCamera, camera.right) * scale,
    camera.centre[1] - dot(fromCamera, camera.up) * scale,
    scale,
  ]
}

/** The point at `height` above the floor that appears at x, y. */
export function unproject(camera: Camera, x: number, y: number, height: number): Vector {
  const { position, right, up, back, zoom, centre } = camera
  const ray = offset(offset(scaled(back, -zoom), right, x - centre[0]), up, centre[1] - y)
  return offset(position, ray, (height - position[1]) / ray[1])
}
