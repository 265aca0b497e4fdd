import type { SolidName } from '@pipkit/physics-core'
import {
  add,
  addScaled,
  cross,
  dot,
  mix,
  normalize,
  type Solid,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import { BufferGeometry, Float32BufferAttribute } from 'three'
import { type Appearance, appearanceOf } from '../../../../appearance/appearances'
import { coreOf } from '../../../../appearance/core'
import { faceMarks, type Mark } from '../../../../appearance/marks'

/** Coarse edges are bevels, shaded as if round. On a small die, finer triangles would only cost time. */
export type Detail = 'fine' | 'coarse'

/** The most that the normal turns across one strip of a finely rounded edge, in radians. */
const STRIP_ANGLE = 0.27
/** Vertices that are nearer than this are the same. */
const WELD = 1e-5
const NO_LABEL = -1

/** A die's mesh as it is built. Each vertex is a point of the core, moved out along a normal. */
class RoundedMesh {
  private readonly positions: number[] = []
  private readonly normals: number[] = []
  private readonly marks: number[] = []
  private readonly markUps: number[] = []
  private readonly indices: number[] = []
  private readonly known = new Map<string, number>()

  constructor(private readonly rounding: number) {}

  /** Returns the vertex's index. */
  vertex(onCore: Vector, normal: Vector, mark?: Mark): number {
    const position = addScaled(onCore, normal, this.rounding)
    const [x, y, z] = position
    const key = `${Math.round(x / WELD)} ${Math.round(y / WELD)} ${Math.round(z / WELD)} ${mark?.label}`
    const known = this.known.get(key)
    if (known !== undefined) return known
    const index = this.known.size
    this.known.set(key, index)
    this.positions.push(...position)
    this.normals.push(...normal)
    this.markUps.push(...(mark?.up ?? normal))
    if (mark) {
      const inMark = scale(subtract(position, mark.centre), 1 / mark.size)
      this.marks.push(dot(inMark, mark.right), dot(inMark, mark.up), mark.label)
    } else {
      this.marks.push(0, 0, NO_LABEL)
    }
    return index
  }

  /** Adds a convex polygon, whose corners may repeat. */
  polygon(corners: number[]): void {
    const distinct = [...new Set(corners)]
    for (let at = 2; at < distinct.length; at++) {
      this.indices.push(distinct[0], distinct[at - 1], distinct[at])
    }
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.normals, 3))
      .setAttribute('mark', new Float32BufferAttribute(this.marks, 3))
      .setAttribute('markUp', new Float32BufferAttribute(this.markUps, 3))
  }
}

interface Build {
  mesh: RoundedMesh
  solid: Solid
  core: Vector[]
  appearance: Appearance
  detail: Detail
}

/** An edge from one corner to another, and the normals of the faces on its left and right. */
interface Edge {
  from: number
  to: number
  left: Vector
  right: Vector
}

function edgesOf({ faces }: Solid): Edge[] {
  return faces.flatMap(({ normal, corners }, face) =>
    corners.flatMap((from, at) => {
      const to = corners[(at + 1) % corners.length]
      // Of the two faces that share it, only the first lists it.
      const other = faces
        .slice(face + 1)
        .find((later) => later.corners.includes(from) && later.corners.includes(to))
      return other ? [{ from, to, left: normal, right: other.normal }] : []
    }),
  )
}

function addFace({ mesh, solid, core }: Build, face: number, marks: Mark[]): void {
  const { normal, corners } = solid.faces[face]
  const points = corners.map((corner) => core[corner])
  if (marks.length <= 1) {
    mesh.polygon(points.map((point) => mesh.vertex(point, normal, marks[0])))
    return
  }
  // A face with a mark in each corner is cut into kites, one for each.
  const middle = scale(normal, dot(normal, points[0]))
  for (const [at, point] of points.entries()) {
    const next = points[(at + 1) % points.length]
    const previous = points[(at + points.length - 1) % points.length]
    const kite = [point, mix(point, next, 0.5), middle, mix(point, previous, 0.5)]
    mesh.polygon(kite.map((corner) => mesh.vertex(corner, normal, marks[at])))
  }
}

/** Rounds an edge in strips. In fine detail, each strip carries on to the tips of its corners. */
function addEdge(build: Build, { from, to, left, right }: Edge): void {
  const { mesh, detail } = build
  const angle = Math.acos(dot(left, right))
  const strips = detail === 'fine' ? Math.ceil(angle / STRIP_ANGLE) : 1
  function normalAt(strip: number): Vector {
    const turned = (angle * strip) / strips
    return normalize(addScaled(scale(left, Math.sin(angle - turned)), right, Math.sin(turned)))
  }
  const normals = Array.from({ length: strips + 1 }, (_, strip) => normalAt(strip))
  const atFrom = ribsAt(build, from, normals)
  const atTo = ribsAt(build, to, normals)
  for (let near = 0; near < strips; near++) {
    const far = near + 1
    mesh.polygon([atTo[near][0], atFrom[near][0], atFrom[far][0], atTo[far][0]])
    addCornerSlice(mesh, atTo[near], atTo[far])
    addCornerSlice(mesh, atFrom[far], atFrom[near])
  }
}

const normalsAround = ({ faces }: Solid, corner: number): Vector[] =>
  faces.filter(({ corners }) => corners.includes(corner)).map(({ normal }) => normal)

/** The normal in the middle of a rounded corner. */
const tipOf = (solid: Solid, corner: number): Vector =>
  normalize(normalsAround(solid, corner).reduce(add))

/** For each normal, the vertices from there to the corner's tip. A coarse corner has only the first. */
function ribsAt(build: Build, corner: number, normals: Vector[]): number[][] {
  const { mesh, solid, core, appearance, detail } = build
  const rings = detail === 'fine' ? appearance.table.cornerRings : 0
  const tip = tipOf(solid, corner)
  return normals.map((normal) => {
    const rib = [mesh.vertex(core[corner], normal)]
    for (let ring = 1; ring <= rings; ring++) {
      rib.push(mesh.vertex(core[corner], normalize(mix(normal, tip, ring / rings))))
    }
    return rib
  })
}

/** The share of a rounded corner that lies between two of its ribs. */
function addCornerSlice(mesh: RoundedMesh, from: number[], to: number[]): void {
  for (let ring = 1; ring < from.length; ring++) {
    mesh.polygon([from[ring - 1], to[ring - 1], to[ring], from[ring]])
  }
}

/** A coarse corner is one flat piece between the faces that meet there. */
function addFlatCorner({ mesh, solid, core }: Build, corner: number): void {
  const normals = normalsAround(solid, corner)
  const tip = tipOf(solid, corner)
  const left = cross(tip, normals[0])
  const ahead = cross(left, tip)
  const angleOf = (normal: Vector): number => Math.atan2(dot(normal, left), dot(normal, ahead))
  normals.sort((a, b) => angleOf(a) - angleOf(b))
  mesh.polygon(normals.map((normal) => mesh.vertex(core[corner], normal)))
}

/**
 * A rounded die: the solid shrunk, then grown again by a ball, so its faces stay where the solver
 * has them. `mark` holds each vertex's place in its label's square, and which label that is.
 */
export function dieGeometry(shape: SolidName, detail: Detail): BufferGeometry {
  const appearance = appearanceOf(shape)
  const solid = appearance.hull
  const mesh = new RoundedMesh(appearance.rounding)
  const build = { mesh, solid, core: coreOf(shape), appearance, detail }
  const marks = faceMarks(shape)
  for (const face of solid.faces.keys()) addFace(build, face, marks[face])
  for (const edge of edgesOf(solid)) addEdge(build, edge)
  if (detail === 'coarse') {
    for (const corner of solid.vertices.keys()) addFlatCorner(build, corner)
  }
  return mesh.toGeometry()
}
