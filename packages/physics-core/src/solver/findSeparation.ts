import type { Body } from './Body'
import { UNSET } from './constants'
import { turnNormals } from './turnHull'

/** The axis along which two dice are furthest apart. One record is reused for every pair. */
export type Separation = ReturnType<typeof createSeparation>

export function createSeparation(anyBody: Body) {
  return {
    /** The die that has the best face, that face's offset, and the other die. */
    owner: anyBody,
    face: 0,
    other: anyBody,
    /** The offset of the other die's corner that is nearest to that face. */
    deepest: 0,
    /** The offsets of the corners at the ends of two crossing edges. */
    ownFrom: 0,
    ownTo: 0,
    otherFrom: 0,
    otherTo: 0,
    gap: UNSET,
    /** The axis, pointing from the owner to the other. */
    x: UNSET,
    y: UNSET,
    z: UNSET,
  }
}

/** An edge pair must beat the best face by this much: faces give steadier contact patches. */
const EDGE_HANDICAP = 0.004

function tryFaces(separation: Separation, owner: Body, other: Body): void {
  const { normals, hull: own } = owner
  const { corners, hull } = other
  const x = other.x - owner.x
  const y = other.y - owner.y
  const z = other.z - owner.z
  const halfOfFaces = own.normals.length
  const half = hull.vertices.length
  for (let listed = 0; listed < halfOfFaces; listed += 3) {
    let face = listed
    let toCentre = normals[face] * x + normals[face + 1] * y + normals[face + 2] * z
    // Of two opposite faces, only the one that looks towards the other die can win.
    if (toCentre < 0 && own.mirrored) {
      toCentre = -toCentre
      face += halfOfFaces
    }
    toCentre -= own.inradius
    // The other die reaches at least its inradius towards this face, so most faces cannot win.
    if (toCentre - hull.inradius <= separation.gap || (toCentre < 0 && listed > 0)) continue
    const nx = normals[face]
    const ny = normals[face + 1]
    const nz = normals[face + 2]
    let depth = 0
    let deepest = 0
    for (let at = 0; at < half; at += 3) {
      const along = corners[at] * nx + corners[at + 1] * ny + corners[at + 2] * nz
      const flip = along > 0 && hull.mirrored
      const height = flip ? -along : along
      if (height < depth) {
        depth = height
        deepest = flip ? at + half : at
      }
    }
    if (toCentre + depth <= separation.gap) continue
    separation.owner = owner
    separation.other = other
    separation.face = face
    separation.deepest = deepest
    separation.gap = toCentre + depth
    separation.x = nx
    separation.y = ny
    separation.z = nz
  }
}

/** Puts in `separation` the face of either die that the other is furthest in front of. */
export function findBestFace(separation: Separation, first: Body, second: Body): void {
  turnNormals(first)
  turnNormals(second)
  separation.gap = -Infinity
  tryFaces(separation, first, second)
  tryFaces(separation, second, first)
}

/**
 * Looks for a pair of edges that part the dice more than the best face does, and says if it found one.
 *
 * Picture the face's plane hinged on one of its sides, and swung until it lies on the next face:
 * its normal is n + t (m − n), for t from 0 to 1. The gap can only widen while the other die's
 * nearest corner is beyond the hinge, and that corner gives way to a neighbour just when the plane
 * is parallel to the edge between them. So a short walk meets the edge pairs worth trying.
 */
export function findBetterEdges(separation: Separation): boolean {
  const { owner, other, face, deepest, x: nx, y: ny, z: nz, gap: faceGap } = separation
  const { normals } = owner
  const { corners } = other
  const { outlines, cornersPerFace, beyond, inradius } = owner.hull
  const x = other.x - owner.x
  const y = other.y - owner.y
  const z = other.z - owner.z
  const centreHeight = nx * x + ny * y + nz * z - inradius
  const start = (face / 3) * cornersPerFace
  let best = faceGap + EDGE_HANDICAP

  for (let side = 0; side < cornersPerFace; side++) {
    const nextFace = beyond[start + side]
    const swingX = normals[nextFace] - nx
    const swingY = normals[nextFace + 1] - ny
    const swingZ = normals[nextFace + 2] - nz
    const swing = swingX * swingX + swingY * swingY + swingZ * swingZ
    const centreSlope = swingX * x + swingY * y + swingZ * z

    // A corner is (height + t · slope) / |normal| from the plane, and |normal|² = 1 − t (1 − t) swing.
    let corner = deepest
    let at = corner
    let height = faceGap
    let slope =
      centreSlope + swingX * corners[at] + swingY * corners[at + 1] + swingZ * corners[at + 2]
    for (
      let t = 0;
      slope * (1 - t * (1 - t) * swing) > (height + t * slope) * (t - 0.5) * swing;
    ) {
      const around = other.hull.neighbours[corner / 3]
      let next = -1
      let nextSlope = 0
      t = 1
      for (let turn = 0; turn < around.length; turn++) {
        at = around[turn]
        const itsHeight =
          centreHeight + nx * corners[at] + ny * corners[at + 1] + nz * corners[at + 2]
        const itsSlope =
          centreSlope + swingX * corners[at] + swingY * corners[at + 1] + swingZ * corners[at + 2]
        if (slope - itsSlope < 1e-9 || itsHeight - height >= t * (slope - itsSlope)) continue
        t = (itsHeight - height) / (slope - itsSlope)
        next = at
        nextSlope = itsSlope
      }
      if (next < 0) break
      const toUnit = 1 / Math.sqrt(1 - t * (1 - t) * swing)
      const gap = (height + t * slope) * toUnit
      if (gap > best) {
        best = gap
        separation.ownFrom = outlines[start + side]
        separation.ownTo = outlines[start + ((side + 1) % cornersPerFace)]
        separation.otherFrom = corner
        separation.otherTo = next
        separation.gap = gap
        separation.x = (nx + t * swingX) * toUnit
        separation.y = (ny + t * swingY) * toUnit
        separation.z = (nz + t * swingZ) * toUnit
      }
      height += t * (slope - nextSlope)
      slope = nextSlope
      corner = next
    }
  }
  return separation.gap > faceGap
}
