import type { SolidName } from '@pipkit/physics-core'
import { dot, lerp, solids } from '@pipkit/physics-core/internal'

/** The d30's, written out so that it is not built before its time. */
export const MOST_FACES = 30

/** Each face's normal, and its distance from the centre. */
export function planesOf(shape: SolidName): number[][] {
  const { faces, vertices } = solids[shape]
  return faces.map(({ normal, corners }) => [...normal, dot(normal, vertices[corners[0]])])
}

/** A solid's ball reaches this share of the way from its faces to its corners. */
const BALL_SHARE = 0.4

/** The radius of a ball that hides about as much light as the solid does. */
export function meanRadiusOf(shape: SolidName): number {
  const { inradius, radius } = solids[shape]
  return lerp(inradius, radius, BALL_SHARE)
}
