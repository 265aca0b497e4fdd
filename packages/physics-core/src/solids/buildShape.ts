import { add, cross, dot, length, normalize, scale, subtract, type Vector } from '../math/vector'
import type { Face, Shape } from './Shape'

const TOLERANCE = 1e-9

function buildFace(vertices: Vector[], normal: Vector, inradius: number): Face {
  const corners: number[] = []
  let tip: Vector = [0, 0, 0]
  vertices.forEach((vertex, index) => {
    if (dot(vertex, normal) < inradius - TOLERANCE) return
    corners.push(index)
    // Starting at the furthest corner puts a kite's tip first, so all faces of a die match up.
    if (dot(vertex, vertex) > dot(tip, tip) + TOLERANCE) tip = vertex
  })
  const left = cross(normal, tip)
  // Anticlockwise: away from the tip on the left, then back towards it on the right.
  const around = (index: number): number => {
    const towardTip = dot(vertices[index], tip)
    return dot(vertices[index], left) > -TOLERANCE ? -towardTip : 2 + towardTip
  }
  corners.sort((a, b) => around(a) - around(b))
  const centre = scale(normal, inradius)
  const first = subtract(tip, centre)
  const second = subtract(vertices[corners[1]], centre)
  const isSquare = Math.abs(dot(first, second)) < TOLERANCE
  return { normal, corners, up: normalize(isSquare ? add(first, second) : first) }
}

/** A solid of the given `radius` from its corners and the directions of its faces, in order. */
export function buildShape(corners: Vector[], directions: Vector[], radius: number): Shape {
  const size = radius / Math.max(...corners.map(length))
  const vertices = corners.map((corner) => scale(corner, size))
  const normals = directions.map(normalize)
  const inradius = Math.max(...vertices.map((vertex) => dot(vertex, normals[0])))
  const faces = normals.map((normal) => buildFace(vertices, normal, inradius))
  return { vertices, faces, radius, inradius }
}
