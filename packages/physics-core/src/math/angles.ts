import { invert, multiply, type Quaternion } from './quaternion'
import { normalize, scale, type Vector } from './vector'

// For drawing. Engines round sines differently, so a throw must not depend on this file.

/** A turn of `angle` radians about a unit `axis`. */
export const turnAbout = (axis: Vector, angle: number): Quaternion => [
  ...scale(axis, Math.sin(angle / 2)),
  Math.cos(angle / 2),
]

/** Turns from `a` towards `b` the short way at a steady rate. A share outside 0–1 carries on. */
export function slerp(a: Quaternion, b: Quaternion, share: number): Quaternion {
  const [x, y, z, w] = multiply(b, invert(a))
  const sine = Math.hypot(x, y, z)
  if (sine < 1e-9) return a
  return multiply(turnAbout(normalize([x, y, z]), 2 * Math.atan(sine / w) * share), a)
}
