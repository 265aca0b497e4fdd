import { type ShapeName, shapes } from '@pipkit/physics-core'
import { BufferGeometry, Float32BufferAttribute } from 'three'
import { appearanceOf, coreOf } from '../../../appearance/appearances'
import { faceMarks, type Mark } from '../../../appearance/marks'
import { cross, dot, mix, offset, scaled, unit, type Vector } from '../../../appearance/space'

/** Coarse edges are bevels, shaded as if round. On a small die, finer triangles would only cost time. */
export type Detail = 'fine' | 'coarse'

/** The most that the normal turns across one strip of a finely rounded edge, in radians. */
const STRIP_ANGLE = 0.27

/**
 * A rounded die: the solid shrunk, then grown again by a ball, so its faces stay where the solver
 * has them. `mark` holds each vertex's place in its label's square, and which label that is.
 */
export function dieGeometry(shape: ShapeName, detail: Detail): BufferGeometry {
  const { faces, vertices, inradius } = shapes[shape]
  const { rounding, table } = appearanceOf(shape)
  const rings = table.cornerRings
  const core = coreOf(shape)
  const attributes = { position: [], normal: [], mark: [], markUp: [] } as Record<string, number[]>
  const known = new Map<string, number>()
  const indices: number[] = []

  function vertex(onCore: Vector, normal: Vector, mark?: Mark): number {
    const position = offset(onCore, normal, rounding)
    const key = `${position.map((part) => Math.round(part * 1e5))}/${mark?.label}`
    if (!known.has(key)) {
      known.set(key, known.size)
      const across = (axis: Vector, { centre, size }: Mark): number =>
        dot(offset(position, centre, -1), axis) / size
      attributes.position.push(...position)
      attributes.normal.push(...normal)
      attributes.mark.push(
        ...(mark ? [across(mark.right, mark), across(mark.up, mark), mark.label] : [0, 0, -1]),
      )
      attributes.markUp.push(...(mark?.up ?? normal))
    }
    return known.get(key) as number
  }

  function polygon(...corners: number[]): void {
    const distinct = [...new Set(corners)]
    for (let at = 2; at < distinct.length; at++)
      indices.push(distinct[0], distinct[at - 1], distinct[at])
  }

  /** The share of a corner's cap that lies between two of its normals. */
  function capSlice(corner: number, from: Vector, to: Vector): void {
    const tip = unit(vertices[corner])
    const at = (normal: Vector, ring: number): number =>
      vertex(core[corner], unit(mix(normal, tip, ring / rings)))
    for (let ring = 0; ring < rings; ring++) {
      polygon(at(from, ring), at(to, ring), at(to, ring + 1), at(from, ring + 1))
    }
  }

  /** A coarse corner is one flat piece between the faces that meet there. */
  function flatCap(corner: number): void {
    const tip = vertices[corner]
    const normals = faces.filter(({ corners }) => corners.includes(corner)).map((at) => at.normal)
    const left = cross(tip, normals[0])
    const ahead = cross(left, unit(tip))
    const angle = (normal: Vector): number => Math.atan2(dot(normal, left), dot(normal, ahead))
    normals.sort((a, b) => angle(a) - angle(b))
    polygon(...normals.map((normal) => vertex(core[corner], normal)))
  }

  if (detail === 'coarse') for (const corner of core.keys()) flatCap(corner)
  const marks = faceMarks(shape)
  faces.forEach(({ normal, corners }, face) => {
    const outline = corners.map((corner) => core[corner])
    const side = (at: number): Vector => outline[at % outline.length]
    if (marks[face].length === 1)
      polygon(...outline.map((point) => vertex(point, normal, marks[face][0])))
    else {
      // A d4's face is cut into three kites, one for each of its labels.
      marks[face].forEach((mark, at) => {
        const middle = scaled(normal, inradius - rounding)
        const kite = [
          side(at),
          mix(side(at), side(at + 1), 0.5),
          middle,
          mix(side(at), side(at + 2), 0.5),
        ]
        polygon(...kite.map((point) => vertex(point, normal, mark)))
      })
    }

    corners.forEach((from, at) => {
      const to = corners[(at + 1) % corners.length]
      const beyond = faces.findLastIndex(
        (other) => other.corners.includes(from) && other.corners.includes(to),
      )
      if (beyond === face) return
      const far = faces[beyond].normal
      const angle = Math.acos(dot(normal, far))
      const strips = detail === 'fine' ? Math.ceil(angle / STRIP_ANGLE) : 1
      const across = (strip: number): Vector => {
        const turned = (angle * strip) / strips
        return unit(offset(scaled(normal, Math.sin(angle - turned)), far, Math.sin(turned)))
      }
      for (let strip = 0; strip < strips; strip++) {
        const [near, next] = [across(strip), across(strip + 1)]
        polygon(
          vertex(core[to], near),
          vertex(core[from], near),
          vertex(core[from], next),
          vertex(core[to], next),
        )
        if (detail === 'coarse') continue
        capSlice(to, near, next)
        capSlice(from, next, near)
      }
    })
  })

  const geometry = new BufferGeometry().setIndex(indices)
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3))
  }
  return geometry
}
