import { add, length, type Vector } from '../math/vector'
import type { Face } from '../solids/Shape'
import { reachAlong, type Solid } from '../solids/Solid'

export interface HullFace {
  /** The offsets of its corners, anticlockwise. */
  corners: number[]
  /** For each corner, the index of the face beyond the edge that starts there. */
  beyond: number[]
  /** From the centre. */
  distance: number
}

/**
 * A solid's geometry in the form that the solver reads. Vectors are packed as x, y, z, x, y, z…,
 * so the offset of a corner or a normal is three times its index.
 */
export interface Hull {
  /**
   * Whether every corner and face has an opposite. If so, `vertices` and `normals` list only the
   * first half, and the second half are their opposites in the same order. That halves most loops.
   */
  mirrored: boolean
  vertices: Float64Array
  normals: Float64Array
  /** The offset past the last corner, opposites included. */
  cornersEnd: number
  faces: HullFace[]
  mostFaceCorners: number
  /** For each corner, the offsets of those that an edge joins it to. */
  neighbours: number[][]
  /** From the centre to the nearest face: it reaches at least this far in every direction. */
  leastReach: number
}

/** An orientation, as a quaternion. */
export interface Turned {
  qx: number
  qy: number
  qz: number
  qw: number
}

/** The indices of half of the vectors and then of their opposites, if each has one. */
function pairUp(vectors: Vector[]): number[] | undefined {
  const opposites = vectors.map((one) => vectors.findIndex((two) => length(add(one, two)) < 1e-9))
  if (opposites.includes(-1)) return undefined
  const half = [...vectors.keys()].filter((index) => index < opposites[index])
  return [...half, ...half.map((index) => opposites[index])]
}

/** Where a face's outline goes next from one of its corners. */
const cornerAfter = (corners: number[], corner: number): number =>
  corners[(corners.indexOf(corner) + 1) % corners.length]

/** The face that runs along an edge the other way. */
const faceBeyond = (faces: Face[], from: number, to: number): number =>
  faces.findIndex(({ corners }) => corners.includes(to) && cornerAfter(corners, to) === from)

function buildHull(solid: Solid): Hull {
  const pairedCorners = pairUp(solid.vertices)
  const pairedFaces = pairUp(solid.faces.map((face) => face.normal))
  const mirrored = pairedCorners !== undefined && pairedFaces !== undefined
  const cornerOrder = mirrored ? pairedCorners : [...solid.vertices.keys()]
  const faceOrder = mirrored ? pairedFaces : [...solid.faces.keys()]
  const ordered = faceOrder.map((face) => solid.faces[face])
  const offsetOf = (corner: number): number => 3 * cornerOrder.indexOf(corner)
  const pack = (vectors: Vector[]): Float64Array =>
    new Float64Array(vectors.slice(0, mirrored ? vectors.length / 2 : vectors.length).flat())

  const faces = ordered.map(({ normal, corners }, at) => ({
    corners: corners.map(offsetOf),
    beyond: corners.map((from) => faceBeyond(ordered, from, cornerAfter(corners, from))),
    distance: faceOrder[at] < solid.sides ? solid.inradius : reachAlong(solid.vertices, normal),
  }))
  const neighbours = cornerOrder.map((): number[] => [])
  for (const { corners } of faces) {
    for (const from of corners) neighbours[from / 3].push(cornerAfter(corners, from))
  }
  return {
    mirrored,
    vertices: pack(cornerOrder.map((corner) => solid.vertices[corner])),
    normals: pack(ordered.map((face) => face.normal)),
    cornersEnd: 3 * cornerOrder.length,
    faces,
    mostFaceCorners: Math.max(...faces.map((face) => face.corners.length)),
    neighbours,
    leastReach: Math.min(...faces.map((face) => face.distance)),
  }
}

const hulls = /* @__PURE__ */ new WeakMap<Solid, Hull>()

export function hullOf(solid: Solid): Hull {
  const hull = hulls.get(solid) ?? buildHull(solid)
  hulls.set(solid, hull)
  return hull
}

/** Writes the packed vectors of `source`, turned, to `target`, and after them their opposites. */
export function turnVectors(
  { qx, qy, qz, qw }: Turned,
  source: Float64Array,
  target: Float64Array,
): void {
  // The quaternion as a matrix.
  const x = qx + qx
  const y = qy + qy
  const z = qz + qz
  const xx = 1 - y * qy - z * qz
  const xy = x * qy - z * qw
  const xz = x * qz + y * qw
  const yx = x * qy + z * qw
  const yy = 1 - x * qx - z * qz
  const yz = y * qz - x * qw
  const zx = x * qz - y * qw
  const zy = y * qz + x * qw
  const zz = 1 - x * qx - y * qy
  const half = source.length
  for (let at = 0; at < half; at += 3) {
    const a = source[at]
    const b = source[at + 1]
    const c = source[at + 2]
    const turnedX = xx * a + xy * b + xz * c
    const turnedY = yx * a + yy * b + yz * c
    const turnedZ = zx * a + zy * b + zz * c
    const opposite = half + at
    target[at] = turnedX
    target[at + 1] = turnedY
    target[at + 2] = turnedZ
    target[opposite] = -turnedX
    target[opposite + 1] = -turnedY
    target[opposite + 2] = -turnedZ
  }
}
