import {
  addScaled,
  cross,
  dot,
  mix,
  normalize,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Point } from '../camera'

/** Towards the viewer, in screen space: x to the right, y down and z out of the screen. */
export const VIEWER: Vector = [0, 0, 1]

/** The hull of `core`, grown by a ball, in screen space. */
export interface RoundedHull {
  core: Vector[]
  radius: number
  /** How many straight pieces stand for a whole circle. */
  steps: number
}

/** Any direction that no axis lies along, from which to start going round one. */
const ASKEW: Vector = [0.6, 0.8, 0]

export const toPoint = (vector: Vector): Point => ({ x: vector[0], y: vector[1] })

function furthestAlong(normal: Vector, corners: Vector[]): Vector {
  let furthest = corners[0]
  let reach = -Infinity
  for (const corner of corners) {
    const distance = dot(corner, normal)
    if (distance <= reach) continue
    furthest = corner
    reach = distance
  }
  return furthest
}

/** A place on the hull's surface: the ball round `corner`, where it faces `normal`. */
interface Touch {
  corner: Vector
  normal: Vector
}

/**
 * Traces the visible part of a hull whose normals have a dot product of at least `level` with
 * `axis`. About the viewer at level 0 that is the silhouette; about a light, it is everything
 * brighter than one shade.
 */
export function contour(
  { core, radius, steps }: RoundedHull,
  axis: Vector = VIEWER,
  level = 0,
): Point[] {
  const across = normalize(cross(axis, ASKEW))
  const along = cross(axis, across)
  const spread = Math.sqrt(1 - level * level)
  const points: Point[] = []

  const touchAt = (normal: Vector): Touch => ({ normal, corner: furthestAlong(normal, core) })

  function addPoint(corner: Vector, normal: Vector): void {
    points.push(toPoint(addScaled(corner, normal, radius)))
  }

  function normalAt(step: number): Vector {
    const angle = (2 * Math.PI * step) / steps
    const side = addScaled(scale(across, Math.cos(angle)), along, Math.sin(angle))
    const normal = addScaled(scale(axis, level), side, spread)
    if (normal[2] >= 0) return normal
    // What would pass behind the solid stops at its silhouette.
    return normalize(addScaled(normal, axis, -normal[2] / axis[2]))
  }

  /** Where the normal passes from one corner to another, the contour runs along their edge. */
  function join(from: Touch, to: Touch): void {
    const edge = subtract(to.corner, from.corner)
    const turn = dot(edge, from.normal) - dot(edge, to.normal)
    if (turn > -1e-9) return
    const squareToEdge = normalize(mix(from.normal, to.normal, dot(edge, from.normal) / turn))
    const between = touchAt(squareToEdge)
    const skipsCorner = dot(between.corner, squareToEdge) > dot(from.corner, squareToEdge) + 1e-6
    if (skipsCorner) {
      join(from, between)
      join(between, to)
    } else {
      addPoint(from.corner, squareToEdge)
      addPoint(to.corner, squareToEdge)
    }
  }

  let last = touchAt(normalAt(0))
  for (let step = 1; step <= steps; step++) {
    const next = touchAt(normalAt(step))
    if (next.corner !== last.corner) join(last, next)
    addPoint(next.corner, next.normal)
    last = next
  }
  return points
}
