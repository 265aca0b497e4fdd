import { lerp } from '@pipkit/physics-core/internal'
import { type Box, boundsOf, type Point } from '../camera'

// Polygons are filled by the nonzero rule, so one that is wound backwards is a hole.

export type Polygon = Point[]

export const reversed = (polygon: Polygon): Polygon => [...polygon].reverse()

/** Positive for a polygon that runs from +x round to +y. */
export function areaOf(polygon: Polygon): number {
  let twice = 0
  for (const [at, { x, y }] of polygon.entries()) {
    const next = polygon[(at + 1) % polygon.length]
    twice += x * next.y - next.x * y
  }
  return twice / 2
}

/** How many times polygons wind round a point: 0 where they are not filled. */
export function windingAt(polygons: Polygon[], { x, y }: Point): number {
  let winding = 0
  for (const polygon of polygons) {
    for (const [at, from] of polygon.entries()) {
      const to = polygon[(at + 1) % polygon.length]
      const isLevel = from.y > y !== to.y > y
      if (isLevel && x < lerp(from.x, to.x, (y - from.y) / (to.y - from.y))) {
        winding += Math.sign(to.y - from.y)
      }
    }
  }
  return winding
}

export function middleOf(polygon: Polygon): Point {
  const mean = (part: 'x' | 'y'): number =>
    polygon.reduce((sum, point) => sum + point[part], 0) / polygon.length
  return { x: mean('x'), y: mean('y') }
}

/** A polygon with holes in it, whichever way each of them was wound. */
export function pierced(outline: Polygon, holes: Polygon[]): Polygon[] {
  const winding = areaOf(outline)
  return [outline, ...holes.map((hole) => (areaOf(hole) * winding > 0 ? reversed(hole) : hole))]
}

/** The part of a polygon where `heightAt`, which must be linear, is above 0. */
export function cut(polygon: Polygon, heightAt: (point: Point) => number): Polygon {
  const kept: Polygon = []
  let last = polygon[polygon.length - 1]
  let lastHeight = last ? heightAt(last) : 0
  for (const point of polygon) {
    const height = heightAt(point)
    if (height > 0 !== lastHeight > 0) {
      const share = lastHeight / (lastHeight - height)
      kept.push({ x: lerp(last.x, point.x, share), y: lerp(last.y, point.y, share) })
    }
    if (height > 0) kept.push(point)
    last = point
    lastHeight = height
  }
  return kept
}

/** The part of a polygon inside a convex one of positive area. */
export function clip(polygon: Polygon, convex: Polygon): Polygon {
  return convex.reduce((kept, from, at) => {
    const to = convex[(at + 1) % convex.length]
    return cut(kept, ({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x))
  }, polygon)
}

/** The bounds of some points, with a margin all round. */
export function boxAround(points: Point[], margin = 0): Box {
  const { left, top, right, bottom } = boundsOf(points)
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin }
}
