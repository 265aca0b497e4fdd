import { rotate } from '../math/quaternion'
import { add, cross, length, subtract, type Vector } from '../math/vector'
import { readTopFace } from '../solids/reading'
import { shapes } from '../solids/solids'
import type { Trajectory } from '../throw/Trajectory'

// These checks use only the public shapes and poses, and none of the solver's geometry.

export function solidAt(trajectory: Trajectory, body: number, time: number) {
  const { position, quaternion } = trajectory.poseAt(body, time)
  const { vertices, faces, radius } = shapes[trajectory.bodies[body].shape]
  const corners = vertices.map((vertex) => add(position, rotate(quaternion, vertex)))
  const normals = faces.map(({ normal }) => rotate(quaternion, normal))
  return { position, quaternion, radius, corners, normals, faces }
}

type Solid = ReturnType<typeof solidAt>

const edgesOf = ({ faces, corners }: Solid): Vector[] =>
  faces.flatMap((face) =>
    face.corners.flatMap((from, at) => {
      const to = face.corners[(at + 1) % face.corners.length]
      return from < to ? [subtract(corners[to], corners[from])] : []
    }),
  )

function extentAlong({ corners }: Solid, [x, y, z]: Vector): [low: number, high: number] {
  let low = Infinity
  let high = -Infinity
  for (const corner of corners) {
    const along = corner[0] * x + corner[1] * y + corner[2] * z
    low = Math.min(low, along)
    high = Math.max(high, along)
  }
  return [low, high]
}

/** How deep two solids overlap, by trying every possible separating axis; 0 if they do not. */
export function overlap(a: Solid, b: Solid): number {
  if (length(subtract(a.position, b.position)) > a.radius + b.radius) return 0
  let least = Infinity
  const apartAlong = (axis: Vector): boolean => {
    const size = length(axis)
    if (size < 1e-6) return false
    const [lowA, highA] = extentAlong(a, axis)
    const [lowB, highB] = extentAlong(b, axis)
    least = Math.min(least, (highA - lowB) / size, (highB - lowA) / size)
    return least <= 0
  }
  if ([...a.normals, ...b.normals].some(apartAlong)) return 0
  const others = edgesOf(b)
  return edgesOf(a).some((edge) => others.some((other) => apartAlong(cross(edge, other))))
    ? 0
    : least
}

/** Everything that keeps the end of a trajectory from being readable, in words. */
export function faultsAtRest(trajectory: Trajectory): string[] {
  const { bodies, duration, tray } = trajectory
  const solids = bodies.map((_, body) => solidAt(trajectory, body, duration))
  return solids.flatMap((solid, body) => {
    const { corners, normals, quaternion } = solid
    const lowestNormal = Math.min(...normals.map((normal) => normal[1]))
    const checks = {
      cocked: -lowestNormal >= Math.cos((0.5 * Math.PI) / 180),
      'off the floor': Math.abs(Math.min(...corners.map((corner) => corner[1]))) < 0.003,
      outside: corners.every(
        ([x, , z]) => Math.abs(x) <= tray.width / 2 && Math.abs(z) <= tray.depth / 2,
      ),
      overlapping: solids.slice(0, body).every((other) => overlap(solid, other) === 0),
      'showing the wrong face': readTopFace(bodies[body].shape, quaternion) === bodies[body].face,
    }
    return Object.entries(checks)
      .filter(([, holds]) => !holds)
      .map(([fault]) => `body ${body} is ${fault}`)
  })
}

/** Notation for `count` dice that go round the six shapes. */
export function mixedDice(count: number): string {
  return [6, 20, 8, 10, 12, 4]
    .map((sides, at) => `${Math.ceil((count - at) / 6)}d${sides}`)
    .slice(0, count)
    .join('+')
}
