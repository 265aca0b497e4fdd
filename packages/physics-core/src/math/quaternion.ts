import { mix } from './interpolate'
import { cross, dot, normalize, type Vector } from './vector'

/** A rotation as x, y, z, w. */
export type Quaternion = [number, number, number, number]

/** The rotation `b` followed by the rotation `a`. */
export function multiply(a: Quaternion, b: Quaternion): Quaternion {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ]
}

/** The rotation that undoes `q`. */
export const invert = (q: Readonly<Quaternion>): Quaternion => [-q[0], -q[1], -q[2], q[3]]

/** The same rotation at length 1. */
export function unit(q: Quaternion): Quaternion {
  const size = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3])
  return [q[0] / size, q[1] / size, q[2] / size, q[3] / size]
}

/** With u the vector part of q and t = 2 u × point, the turned point is point + w t + u × t. */
export function rotate(q: Readonly<Quaternion>, point: Vector): Vector {
  const x = 2 * (q[1] * point[2] - q[2] * point[1])
  const y = 2 * (q[2] * point[0] - q[0] * point[2])
  const z = 2 * (q[0] * point[1] - q[1] * point[0])
  return [
    point[0] + q[3] * x + q[1] * z - q[2] * y,
    point[1] + q[3] * y + q[2] * x - q[0] * z,
    point[2] + q[3] * z + q[0] * y - q[1] * x,
  ]
}

/** The shortest turn from one unit vector to another; about `axis` if they are opposite. */
export function turnBetween(from: Vector, to: Vector, axis: Vector = [1, 0, 0]): Quaternion {
  const w = 1 + dot(from, to)
  if (w < 1e-9) return [...normalize(axis), 0]
  const across = cross(from, to)
  return unit([across[0], across[1], across[2], w])
}

/** Part of the way from `a` to `b`, which must have a positive dot product. */
export function blend(a: Quaternion, b: Quaternion, share: number): Quaternion {
  return unit(mix(a, b, share))
}
