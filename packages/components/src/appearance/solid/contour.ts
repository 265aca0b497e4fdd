import { cross, dot, mix, offset, scaled, unit, type Vector } from '../space'

/** Towards the viewer, in screen space: x to the right, y down and z out of the screen. */
export const VIEWER: Vector = [0, 0, 1]

/**
 * A rounded solid is the hull of `core`, grown by a ball. This traces, in screen space, the visible
 * part of it whose normals have a dot product of at least `level` with `axis`. About the viewer at
 * level 0 that is the silhouette; about a light, it is everything brighter than one shade.
 */
export function contour(
  core: Vector[],
  radius: number,
  steps: number,
  axis: Vector = VIEWER,
  level = 0,
): Vector[] {
  const across = unit(cross(axis, [0.6, 0.8, 0]))
  const along = cross(axis, across)
  const spread = Math.sqrt(1 - level * level)
  const points: Vector[] = []

  function normalAt(step: number): Vector {
    const angle = (2 * Math.PI * step) / steps
    const side = offset(scaled(across, Math.cos(angle)), along, Math.sin(angle))
    const normal = offset(scaled(axis, level), side, spread)
    // What would pass behind the solid stops at its silhouette.
    return normal[2] < 0 ? unit(offset(normal, axis, -normal[2] / axis[2])) : normal
  }

  function furthest(normal: Vector): Vector {
    let best = core[0]
    let reach = -Infinity
    for (const corner of core) {
      const distance = dot(corner, normal)
      if (distance <= reach) continue
      best = corner
      reach = distance
    }
    return best
  }

  /** Where the normal passes from one corner to another, the contour runs along their edge. */
  function join(from: Vector, start: Vector, to: Vector, end: Vector): void {
    const edge = offset(end, start, -1)
    const turn = dot(edge, from) - dot(edge, to)
    if (turn > -1e-9) return
    const normal = unit(mix(from, to, dot(edge, from) / turn))
    const between = furthest(normal)
    if (dot(between, normal) > dot(start, normal) + 1e-6) {
      join(from, start, normal, between)
      join(normal, between, to, end)
    } else points.push(offset(start, normal, radius), offset(end, normal, radius))
  }

  let normal = normalAt(0)
  let corner = furthest(normal)
  for (let step = 1; step <= steps; step++) {
    const next = normalAt(step)
    const nextCorner = furthest(next)
    if (nextCorner !== corner) join(normal, corner, next, nextCorner)
    points.push(offset(nextCorner, next, radius))
    normal = next
    corner = nextCorner
  }
  return points
}
