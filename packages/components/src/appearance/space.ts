import type { Pose } from '@pipkit/physics-core'

// Drawing has its own few vector helpers: those of physics-core are not public.

export type Vector = Pose['position']
export type Quaternion = Pose['quaternion']

/** a + b × by. */
export const offset = (a: Vector, b: Vector, by = 1): Vector => [
  a[0] + b[0] * by,
  a[1] + b[1] * by,
  a[2] + b[2] * by,
]

export const scaled = (a: Vector, by: number): Vector => offset([0, 0, 0], a, by)

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

export const unit = (a: Vector): Vector => scaled(a, 1 / Math.hypot(...a))

/** Part of the way from `a` to `b`, for points, colours and quaternions alike. */
export const mix = <T extends number[]>(a: T, b: T, share: number): T =>
  a.map((from, at) => from + (b[at] - from) * share) as T

export function rotate([x, y, z, w]: Quaternion, point: Vector): Vector {
  const twist = scaled(cross([x, y, z], point), 2)
  return offset(offset(point, twist, w), cross([x, y, z], twist))
}

/** The rotation `b` followed by the rotation `a`. */
export function compose([x, y, z, w]: Quaternion, b: Quaternion): Quaternion {
  const first: Vector = [x, y, z]
  const second: Vector = [b[0], b[1], b[2]]
  return [
    ...offset(offset(cross(first, second), first, b[3]), second, w),
    w * b[3] - dot(first, second),
  ]
}

/** A turn of `angle` radians about a unit `axis`. */
export const turnAbout = (axis: Vector, angle: number): Quaternion => [
  ...scaled(axis, Math.sin(angle / 2)),
  Math.cos(angle / 2),
]

/** Turns from `a` towards `b` the short way at a steady rate. A share outside 0–1 carries on. */
export function slerp(a: Quaternion, b: Quaternion, share: number): Quaternion {
  const [x, y, z, w] = compose(b, [-a[0], -a[1], -a[2], a[3]])
  const sine = Math.hypot(x, y, z)
  if (sine < 1e-9) return a
  return compose(turnAbout(unit([x, y, z]), 2 * Math.atan(sine / w) * share), a)
}

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)))
  return t * t * (3 - 2 * t)
}
