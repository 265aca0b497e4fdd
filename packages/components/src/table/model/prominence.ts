// How far from straight above a die may be seen, if its result is to stand out from its other faces.

import { dot, type Solid, solids } from '@pipkit/physics-core/internal'
import type { TableThrow } from './TableThrow'

/** The result appears at least this many times as large as any other face. */
const AREA_MARGIN = 1.1
/** Any other face is turned at least this many times as far from the eye as the result is. */
const ANGLE_MARGIN = 2

/** The angle between the direction of a face and that of its nearest neighbour. */
function angleBetweenFaces({ faces: [first, ...others] }: Solid): number {
  return Math.acos(Math.max(...others.map(({ normal }) => dot(normal, first.normal))))
}

/**
 * At worst the eye is tilted straight towards a neighbour, which is then seen at `between - tilt`.
 * The faces are alike, so their areas are as cos(between - tilt) to cos(tilt), a ratio that is
 * cos(between) + sin(between) tan(tilt).
 */
function tiltAllowedBy(solid: Solid): number {
  const between = angleBetweenFaces(solid)
  const forArea = Math.atan((1 / AREA_MARGIN - Math.cos(between)) / Math.sin(between))
  return Math.min(forArea, between / (1 + ANGLE_MARGIN))
}

export const solidsOf = (throws: readonly TableThrow[]): Solid[] =>
  throws.flatMap(({ bodies }) => bodies.map(({ shape }) => solids[shape]))

/** No solid is to be seen from further off than a d6 may be. */
const GREATEST_TILT = Math.PI / 6

/** The greatest angle, in radians, between straight up and the way from any of these to the eye. */
export const allowedTilt = (shown: Iterable<Solid>): number =>
  Math.min(GREATEST_TILT, ...[...new Set(shown)].map(tiltAllowedBy))
