import { describe, expect, test } from 'vitest'
import { rotate, turnBetween } from '../math/quaternion'
import { cross, dot, length, subtract } from '../math/vector'
import { hullOf } from '../solver/hullOf'
import { readTopFace, symmetries } from './reading'
import { shapes, solids } from './solids'

describe.each([
  ['d4', 4, 4, 12, 0.133333],
  ['d6', 6, 8, 24, 0.222222],
  ['d8', 8, 6, 24, 0.2],
  ['d10', 10, 12, 10, 0.202229],
  ['d12', 12, 20, 60, 0.309319],
  ['d20', 20, 12, 60, 0.289443],
])('%s', (name, faceCount, cornerCount, groupOrder, inertia) => {
  const { faces, vertices, radius, inradius } = shapes[name]

  test('is a closed solid whose flat faces wind anticlockwise', () => {
    expect([faces.length, vertices.length]).toEqual([faceCount, cornerCount])
    expect(hullOf(name).neighbours.flatMap((ends) => [...ends]).length / 2).toBe(
      faceCount + cornerCount - 2,
    )
    for (const { normal, corners, up } of faces) {
      expect(dot(normal, up)).toBeCloseTo(0, 12)
      corners.forEach((_, at) => {
        const [a, b, c] = [0, 1, 2].map((n) => vertices[corners[(at + n) % corners.length]])
        expect(dot(a, normal)).toBeCloseTo(inradius, 12)
        expect(dot(cross(subtract(b, a), subtract(c, b)), normal)).toBeGreaterThan(0)
      })
    }
  })

  test('has the known inertia', () => {
    expect(hullOf(name).inertia / radius ** 2).toBeCloseTo(inertia, 5)
  })

  test('has a symmetry from every face to every other', () => {
    faces.forEach((from, a) => {
      const turns = faces.flatMap((to, b) =>
        symmetries(solids[name], a + 1, b + 1).map((turn) => ({ turn, to })),
      )
      expect(turns).toHaveLength(groupOrder)
      const errors = turns.flatMap(({ turn, to }) => [
        length(subtract(rotate(turn, from.normal), to.normal)),
        ...vertices.map((vertex) =>
          Math.min(...vertices.map((other) => length(subtract(rotate(turn, vertex), other)))),
        ),
      ])
      expect(Math.max(...errors)).toBeLessThan(1e-9)
    })
  })

  test('is numbered and read by convention', () => {
    faces.forEach(({ normal, up }, at) => {
      if (name === 'd4') {
        const corner = vertices[at].map((x) => x / radius)
        expect(readTopFace(name, turnBetween(corner, [0, 1, 0]))).toBe(at + 1)
      } else {
        expect(dot(normal, faces[faceCount - 1 - at].normal)).toBeCloseTo(-1, 12)
        expect(readTopFace(name, turnBetween(normal, [0, 1, 0], up))).toBe(at + 1)
      }
    })
  })
})

test('1, 2 and 3 run anticlockwise round their corner of the d6', () => {
  const [one, two, three] = shapes.d6.faces.map((face) => face.normal)
  expect(dot(cross(one, two), three)).toBeCloseTo(1)
})

test('an unknown shape or a broken quaternion is named', () => {
  expect(() => readTopFace('d7', [0, 0, 0, 1])).toThrow(/no shape "d7"/)
  expect(() => readTopFace('d6', [0, Number.NaN, 0, 1])).toThrow(/quaternion/)
})
