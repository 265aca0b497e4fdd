import type { SolidName } from '@pipkit/physics-core'
import { dot, solids } from '@pipkit/physics-core/internal'

/** The d30's, written out so that it is not built before its time. */
export const MOST_FACES = 30

/** Each face's normal, and its distance from the centre. */
export function planesOf(shape: SolidName): number[][] {
  const { faces, vertices } = solids[shape]
  return faces.map(({ normal, corners }) => [...normal, dot(normal, vertices[corners[0]])])
}
