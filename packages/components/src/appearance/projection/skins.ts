import type { SolidName } from '@pipkit/physics-core'
import {
  add,
  addScaled,
  cross,
  dot,
  normalize,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../appearances'
import type { Point } from '../camera'
import { coreOf } from '../core'
import type { Polygon } from './polygons'

/**
 * The flat sheet on which a face's pattern is drawn. It lies a little under the face, and so reaches
 * halfway round each rounded edge, to meet its neighbour, without standing out of the die.
 */
export interface Skin {
  /** In the die's own coordinates. */
  middle: Vector
  right: Vector
  up: Vector
  /** Along `right` and `up`, from the middle. */
  outline: Polygon
}

/** A point of a skin, in the die's own coordinates. */
export const onSkin = ({ middle, right, up }: Skin, { x, y }: Point): Vector =>
  addScaled(addScaled(middle, right, x), up, y)

/** A corner that turns less than this, as a cosine, needs only one point. */
const GENTLE_CORNER = 0.95

function skinOf(shape: SolidName, face: number): Skin {
  const { hull, rounding } = appearanceOf(shape)
  const { normal, corners, up } = hull.faces[face]
  const core = coreOf(shape)
  const right = cross(up, normal)

  const edges = corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length]
    const neighbour = hull.faces.find(
      (other, index) =>
        index !== face && other.corners.includes(from) && other.corners.includes(to),
    )
    const halfway = normalize(add(normal, neighbour?.normal ?? normal))
    const rise = dot(halfway, normal)
    const outward = normalize(cross(subtract(core[to], core[from]), normal))
    return { rise, outward, reach: rounding * dot(halfway, outward) }
  })

  const outline = edges.flatMap((after, at) => {
    const before = edges[(at + edges.length - 1) % edges.length]
    const corner = core[corners[at]]
    const between = normalize(add(before.outward, after.outward))
    const tip = addScaled(corner, between, (before.reach + after.reach) / 2)
    if (dot(before.outward, after.outward) > GENTLE_CORNER) return [tip]
    return [
      addScaled(corner, before.outward, before.reach),
      tip,
      addScaled(corner, after.outward, after.reach),
    ]
  })
  const height =
    dot(core[corners[0]], normal) + rounding * Math.min(...edges.map(({ rise }) => rise))
  return {
    middle: scale(normal, height),
    right,
    up,
    outline: outline.map((point) => ({ x: dot(point, right), y: dot(point, up) })),
  }
}

const known: Partial<Record<SolidName, Skin[]>> = {}

/** One for each face. */
export function skinsOf(shape: SolidName): Skin[] {
  known[shape] ??= appearanceOf(shape).hull.faces.map((_, face) => skinOf(shape, face))
  return known[shape]
}
