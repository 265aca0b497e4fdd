import type { RigidBody } from './RigidBody'
import type { Separation } from './Separation'

/** The points at which two dice touch. Everything is measured from the separation's owner. */
export interface ContactPatch {
  /** Packed as x, y, z, x, y, z…, up to the offset `end`. */
  points: Float64Array
  end: number
  /** The other die's centre. */
  centre: Float64Array
}

export function createPatch(bodies: RigidBody[]): ContactPatch {
  let mostCorners = 0
  for (const { hull } of bodies) mostCorners = Math.max(mostCorners, hull.mostFaceCorners)
  // One face cut to another has at most the corners of both, and a cut keeps two such outlines.
  // A third leaves room for the points that rounding doubles.
  const points = new Float64Array(3 * 3 * 2 * mostCorners)
  return { points, end: 0, centre: new Float64Array(3) }
}

function findCentre({ centre }: ContactPatch, { owner, other }: Separation): void {
  centre[0] = other.x - owner.x
  centre[1] = other.y - owner.y
  centre[2] = other.z - owner.z
}

/** Where two edges cross, the patch is the point of the owner's that is closest to the other's. */
export function findEdgePatch(patch: ContactPatch, separation: Separation): void {
  const { owner, other, ownFrom, ownTo, otherFrom, otherTo } = separation
  const { points, centre } = patch
  const { corners } = owner
  findCentre(patch, separation)
  // The dot products of the two edges, e and f, and of r, which joins their starts.
  let ee = 0
  let ef = 0
  let ff = 0
  let er = 0
  let fr = 0
  for (let axis = 0; axis < 3; axis++) {
    const ownStart = corners[ownFrom + axis]
    const otherStart = other.corners[otherFrom + axis]
    const e = corners[ownTo + axis] - ownStart
    const f = other.corners[otherTo + axis] - otherStart
    const r = centre[axis] + otherStart - ownStart
    ee += e * e
    ef += e * f
    ff += f * f
    er += e * r
    fr += f * r
  }
  const share = Math.max(0, Math.min(1, (er * ff - fr * ef) / (ee * ff - ef * ef + 1e-12)))
  for (let axis = 0; axis < 3; axis++) {
    const start = corners[ownFrom + axis]
    points[axis] = start + share * (corners[ownTo + axis] - start)
  }
  patch.end = 3
}

/** Fills the patch with the other die's face that most squarely meets the owner's. */
function loadFacingFace(patch: ContactPatch, { other, x, y, z }: Separation): void {
  const { points, centre } = patch
  const { normals, corners } = other
  const { faces } = other.hull
  let best = 0
  let lowest = Infinity
  for (let face = 0; face < faces.length; face++) {
    const facing = normals[3 * face] * x + normals[3 * face + 1] * y + normals[3 * face + 2] * z
    if (facing < lowest) {
      lowest = facing
      best = face
    }
  }
  const outline = faces[best].corners
  for (let corner = 0; corner < outline.length; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      points[3 * corner + axis] = centre[axis] + corners[outline[corner] + axis]
    }
  }
  patch.end = 3 * outline.length
}

/** Cuts the patch to the outline of the owner's face, an edge at a time (Sutherland–Hodgman). */
function clipToFace(patch: ContactPatch, { owner, face, x, y, z }: Separation): void {
  const { points } = patch
  const { corners } = owner
  const outline = owner.hull.faces[face].corners
  let { end } = patch
  let from = outline[outline.length - 1]
  for (let edge = 0; edge < outline.length && end > 0; edge++) {
    const to = outline[edge]
    const ex = corners[to] - corners[from]
    const ey = corners[to + 1] - corners[from + 1]
    const ez = corners[to + 2] - corners[from + 2]
    const outX = ey * z - ez * y
    const outY = ez * x - ex * z
    const outZ = ex * y - ey * x
    const border = outX * corners[to] + outY * corners[to + 1] + outZ * corners[to + 2]

    // What is kept is written after the patch, and then moved down.
    let kept = end
    let last = end - 3
    let lastOut = outX * points[last] + outY * points[last + 1] + outZ * points[last + 2] - border
    for (let at = 0; at < end; at += 3) {
      const out = outX * points[at] + outY * points[at + 1] + outZ * points[at + 2] - border
      const isInside = out <= 0
      const wasInside = lastOut <= 0
      if (isInside !== wasInside) {
        const share = lastOut / (lastOut - out)
        for (let axis = 0; axis < 3; axis++) {
          points[kept++] = points[last + axis] + share * (points[at + axis] - points[last + axis])
        }
      }
      if (isInside) {
        for (let axis = 0; axis < 3; axis++) points[kept++] = points[at + axis]
      }
      last = at
      lastOut = out
    }
    for (let at = end; at < kept; at++) points[at - end] = points[at]
    end = kept - end
    from = to
  }
  patch.end = end
}

/** Against a face of the owner, the patch is as much of the other die's face as lies over it. */
export function findFacePatch(patch: ContactPatch, separation: Separation): void {
  findCentre(patch, separation)
  loadFacingFace(patch, separation)
  clipToFace(patch, separation)
  // A fast die may still be beside the face that it is about to hit: then none of it is cut away.
  if (patch.end === 0) loadFacingFace(patch, separation)
}
