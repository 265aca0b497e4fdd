import { add, cross, dot } from '../math/vector'
import type { Shape, ShapeName } from '../solids/Shape'
import { shapes } from '../solids/solids'

/** A shape in the flat form that the solver reads. Indices are offsets: three times the index. */
export interface Hull {
  name: ShapeName
  /**
   * Half of the corners and of the face normals; the other half are their opposites, in the same
   * order. The d4 has no opposites, so it lists them all.
   */
  vertices: Float64Array
  normals: Float64Array
  /** The length of the whole list of corners. */
  size: number
  mirrored: boolean
  /** The corners of each face in turn, `cornersPerFace` at a time. */
  outlines: number[]
  cornersPerFace: number
  /** For each entry of `outlines`, the face beyond the side that starts there. */
  beyond: number[]
  /** For each vertex, those that an edge joins it to. */
  neighbours: number[][]
  radius: number
  inradius: number
  volume: number
  /** Moment of inertia for unit mass. */
  inertia: number
}

/** Sums over the tetrahedra between the centre and each triangle of one face: all are alike. */
function massProperties({ faces, vertices }: Shape): Pick<Hull, 'volume' | 'inertia'> {
  const corners = faces[0].corners.map((corner) => vertices[corner])
  let volume = 0
  let secondMoment = 0
  for (let last = 2; last < corners.length; last++) {
    const [a, b, c] = [corners[0], corners[last - 1], corners[last]]
    const part = dot(a, cross(b, c)) / 6
    const sum = add(a, add(b, c))
    volume += part
    secondMoment += (part / 20) * (dot(a, a) + dot(b, b) + dot(c, c) + dot(sum, sum))
  }
  // The three principal moments are equal, and add up to twice the integral of r².
  return { volume: volume * faces.length, inertia: ((2 / 3) * secondMoment) / volume }
}

function buildHull(name: ShapeName): Hull {
  const shape = shapes[name]
  const { vertices, radius, inradius } = shape
  const mirrored = name !== 'd4'
  const share = mirrored ? 0.5 : 1
  const listed = shape.faces.length * share
  // A die's numbers put opposite faces at opposite ends of the list.
  const faces = shape.faces.slice(0, listed).concat(shape.faces.slice(listed).reverse())
  const outlines: number[] = []
  const neighbours = vertices.map((): number[] => [])
  const faceAlong: number[] = []
  const reversed: number[] = []
  faces.forEach(({ corners }, face) => {
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % corners.length]
      outlines.push(from * 3)
      neighbours[from].push(to * 3)
      faceAlong[from * vertices.length + to] = face * 3
      reversed.push(to * vertices.length + from)
    })
  })
  return {
    name,
    vertices: new Float64Array(vertices.slice(0, vertices.length * share).flat()),
    normals: new Float64Array(faces.slice(0, listed).flatMap((face) => face.normal)),
    size: vertices.length * 3,
    mirrored,
    outlines,
    cornersPerFace: faces[0].corners.length,
    // The face beyond a side runs along it the other way.
    beyond: reversed.map((side) => faceAlong[side]),
    neighbours,
    radius,
    inradius,
    ...massProperties(shape),
  }
}

const built: Partial<Record<ShapeName, Hull>> = {}

export function hullOf(name: ShapeName): Hull {
  built[name] ??= buildHull(name)
  return built[name]
}
