import { UNSET } from './constants'
import { type RigidBody, turnNormals } from './RigidBody'

/** The axis along which two dice are furthest apart. One record is reused for every pair. */
export type Separation = ReturnType<typeof createSeparation>

export function createSeparation(anyBody: RigidBody) {
  return {
    /** The die that has the best face, that face's index, and the other die. */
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

function tryFaces(separation: Separation, owner: RigidBody, other: RigidBody): void {
  const { normals, hull: own } = owner
  const { corners, hull } = other
  const x = other.x - owner.x
  const y = other.y - owner.y
  const z = other.z - owner.z
  const listedFaces = own.normals.length / 3
  const half = hull.vertices.length
  for (let listed = 0; listed < listedFaces; listed++) {
    const facing =
      normals[3 * listed] * x + normals[3 * listed + 1] * y + normals[3 * listed + 2] * z
    // Of two opposite faces, only the one that looks towards the other die can win.
    const toCentre = (own.mirrored ? Math.abs(facing) : facing) - own.faces[listed].distance
    // The other die reaches some way towards this face however it is turned, so most cannot win.
    if (toCentre - hull.leastReach <= separation.gap || (toCentre < 0 && listed > 0)) continue
    const face = own.mirrored && facing < 0 ? listed + listedFaces : listed
    const nx = normals[3 * face]
    const ny = normals[3 * face + 1]
    const nz = normals[3 * face + 2]
    let depth = 0
    let deepest = 0
    for (let at = 0; at < half; at += 3) {
      const along = corners[at] * nx + corners[at + 1] * ny + corners[at + 2] * nz
      const height = hull.mirrored ? -Math.abs(along) : along
      if (height < depth) {
        depth = height
        deepest = along > 0 ? at + half : at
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
export function findBestFace(separation: Separation, first: RigidBody, second: RigidBody): void {
  turnNormals(first)
  turnNormals(second)
  separation.gap = -Infinity
  tryFaces(separation, first, second)
  tryFaces(separation, second, first)
}

/**
 * Looks for a pair of edges that part the dice more than the best face does, and says if it found one.
 *
 * Picture the face's plane hinged on one of its edges, and swung until it lies on the next face:
 * its normal is n + t (m − n), for t from 0 to 1. The gap can only widen while the other die's
 * nearest corner is beyond the hinge, and that corner gives way to a neighbour just when the plane
 * is parallel to the edge between them. So a short walk meets the edge pairs worth trying.
 */
export function findBetterEdges(separation: Separation): boolean {
  const { owner, other, face, deepest, x: nx, y: ny, z: nz, gap: faceGap } = separation
  const { normals } = owner
  const { corners } = other
  const { faces } = owner.hull
  const { corners: outline, beyond, distance } = faces[face]
  const x = other.x - owner.x
  const y = other.y - owner.y
  const z = other.z - owner.z
  const centreHeight = nx * x + ny * y + nz * z - distance
  let best = faceGap + EDGE_HANDICAP

  for (let hinge = 0; hinge < outline.length; hinge++) {
    const nextFace = beyond[hinge]
    const swingX = normals[3 * nextFace] - nx
    const swingY = normals[3 * nextFace + 1] - ny
    const swingZ = normals[3 * nextFace + 2] - nz
    const swing = swingX * swingX + swingY * swingY + swingZ * swingZ
    const centreSlope = swingX * x + swingY * y + swingZ * z - (faces[nextFace].distance - distance)

    // A corner is (height + t · slope) / |normal| from the plane, and |normal|² = 1 − t (1 − t) swing.
    let corner = deepest
    let height = faceGap
    let slope =
      centreSlope +
      swingX * corners[corner] +
      swingY * corners[corner + 1] +
      swingZ * corners[corner + 2]
    let t = 0
    // It walks for as long as that distance grows with t.
    while (slope * (1 - t * (1 - t) * swing) > (height + t * slope) * (t - 0.5) * swing) {
      // Find the neighbour that is first to take this corner's place as the nearest.
      const around = other.hull.neighbours[corner / 3]
      let next = -1
      let nextSlope = 0
      t = 1
      for (let neighbour = 0; neighbour < around.length; neighbour++) {
        const at = around[neighbour]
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
        separation.ownFrom = outline[hinge]
        separation.ownTo = outline[(hinge + 1) % outline.length]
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
