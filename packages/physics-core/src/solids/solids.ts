import { cross, scale, subtract, type Vector } from '../math/vector'
import type { Shape, ShapeName } from './Shape'
import { defineSolid, type Solid } from './Solid'

// Everything here comes from + - * / and sqrt, the only maths that all engines round alike.

const opposite = (vector: Vector): Vector => scale(vector, -1)
const withOpposites = (axes: Vector[]): Vector[] => [...axes, ...axes.map(opposite)]
const cycles = (a: number, b: number, c: number): Vector[] => [
  [a, b, c],
  [b, c, a],
  [c, a, b],
]

/** Puts `numbers[i]` on `axes[i]`, and opposite it the number that makes up sides + 1. */
function numbered(axes: Vector[], numbers: number[]): Vector[] {
  const directions: Vector[] = []
  axes.forEach((axis, index) => {
    directions[numbers[index] - 1] = axis
    directions[2 * axes.length - numbers[index]] = opposite(axis)
  })
  return directions
}

/** The pentagonal trapezohedron: two tips and a zigzag ring of ten corners. */
function defineD10(golden: number): Solid<'d10'> {
  // This height makes its inertia the same about every axis, like that of the other five.
  const tip: Vector = [0, 1.17857, 0]
  // Any other ratio would fold the kites.
  const ringHeight = tip[1] / (5 + 2 * Math.sqrt(5))
  const cos36 = golden / 2
  const sin36 = Math.sqrt(1 - cos36 * cos36)
  const ring: Vector[] = [[1, ringHeight, 0]]
  while (ring.length < 10) {
    const [x, y, z] = ring[ring.length - 1]
    ring.push([x * cos36 - z * sin36, -y, x * sin36 + z * cos36])
  }
  const upperKites = [0, 2, 4, 6, 8].map((at) =>
    cross(subtract(ring[(at + 2) % 10], tip), subtract(ring[at], tip)),
  )
  return defineSolid({
    name: 'd10',
    corners: withOpposites([tip, ...ring.slice(0, 5)]),
    valueFaces: numbered(upperKites, [1, 7, 3, 5, 9]),
    radius: 0.88,
  })
}

function defineSolids(): Record<ShapeName, Solid<ShapeName>> {
  const golden = (1 + Math.sqrt(5)) / 2
  // The corners of the regular solids. All but the tetrahedron have their opposites too.
  const tetrahedron: Vector[] = [[1, 1, 1], ...cycles(1, -1, -1)]
  const cube: Vector[] = [[1, 1, 1], ...cycles(1, 1, -1)]
  const octahedron: Vector[] = cycles(1, 0, 0)
  const icosahedron = [...cycles(0, 1, golden), ...cycles(0, -1, golden)]
  const dodecahedron = [
    ...cube,
    ...cycles(0, golden, 1 / golden),
    ...cycles(0, golden, -1 / golden),
  ]
  // Each solid's faces point at the corners of its dual. High numbers lie among low ones.
  return {
    d4: defineSolid({
      name: 'd4',
      corners: tetrahedron,
      valueFaces: tetrahedron.map(opposite),
      radius: 0.9,
      reading: 'top-corner',
      repeatsNumbers: false,
    }),
    d6: defineSolid({
      name: 'd6',
      corners: withOpposites(cube),
      valueFaces: numbered(octahedron, [1, 3, 2]),
      radius: Math.sqrt(3) / 2,
    }),
    d8: defineSolid({
      name: 'd8',
      corners: withOpposites(octahedron),
      valueFaces: numbered(cube, [8, 2, 3, 4]),
      radius: 0.86,
    }),
    d10: defineD10(golden),
    d12: defineSolid({
      name: 'd12',
      corners: withOpposites(dodecahedron),
      valueFaces: numbered(icosahedron, [7, 4, 5, 10, 11, 12]),
      radius: 0.78,
    }),
    d20: defineSolid({
      name: 'd20',
      corners: withOpposites(icosahedron),
      valueFaces: numbered(dodecahedron, [3, 14, 12, 19, 11, 20, 4, 6, 13, 16]),
      radius: 0.84,
    }),
  }
}

/** The record of each solid. Collision, meshes and face reading all come from it. */
export const solids: Record<ShapeName, Solid<ShapeName>> = /* @__PURE__ */ defineSolids()

function describeShapes(): Record<ShapeName, Shape> {
  const entries = Object.values(solids).map(({ name, vertices, faces, radius, inradius }) => [
    name,
    { vertices, faces, radius, inradius },
  ])
  return Object.fromEntries(entries)
}

/** The geometry of the six solids, for drawing them yourself. */
export const shapes: Record<ShapeName, Shape> = /* @__PURE__ */ describeShapes()
