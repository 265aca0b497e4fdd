import { shapes } from '@pipkit/physics-core'
import { expect, test } from 'vitest'
import { orbit, project } from '../camera'
import { faceMarks, ROUNDING } from '../faceMarks'
import { dot, offset, rotate, turnAbout, unit } from '../space'
import { FINISHES } from './finishes'
import { projectSolid } from './projectSolid'

const camera = { ...orbit(12, 1.2), zoom: 600 }
const position = [2, 1, -1]
const turns = [
  [0, 0, 0, 1],
  ...Array.from({ length: 12 }, (_, at) => turnAbout(unit([1, Math.sin(at), at - 5]), at + 0.3)),
]
const draw = (shape, quaternion, finish) =>
  projectSolid({ shape, position, quaternion, size: 1 }, faceMarks(shape), {
    ...{ camera, finish, light: unit([-0.4, -0.6, 0.7]), roughness: 0.2, pixel: 1 },
  })

test.each(Object.keys(shapes))(
  'a %s has labels on just the faces that the camera sees',
  (shape) => {
    const { faces, inradius } = shapes[shape]
    for (const turn of turns) {
      const toCamera = offset(camera.position, position, -1)
      const seen = faceMarks(shape).filter(
        (_, face) => dot(rotate(turn, faces[face].normal), toCamera) > inradius - ROUNDING[shape],
      )
      const { decals } = draw(shape, turn, FINISHES.plastic)
      expect(decals.map(({ label }) => label)).toEqual(seen.flat().map(({ label }) => label))
      seen.flat().forEach(({ centre }, at) => {
        const [a, b, c, d, x, y] = decals[at].matrix
        const [trueX, trueY] = project(camera, offset(position, rotate(turn, centre)))
        expect(Math.hypot(x - trueX, y - trueY)).toBeLessThan(2)
        expect(a * d - b * c, 'not mirrored').toBeGreaterThan(0)
      })
    }
  },
)

test.each(Object.keys(shapes))('nothing on a %s strays outside its silhouette', (shape) => {
  const directions = Array.from({ length: 16 }, (_, at) => [
    Math.cos(at * 0.4),
    Math.sin(at * 0.4),
    0,
  ])
  const reach = (points, direction) => Math.max(...points.map((point) => dot(point, direction)))
  for (const finish of [FINISHES.marble, FINISHES.gem])
    for (const turn of turns) {
      const [silhouette, ...rest] = draw(shape, turn, finish).patches
      const points = rest.flatMap(({ polygons }) => polygons.flat())
      const excess = directions.map((to) => reach(points, to) - reach(silhouette.polygons[0], to))
      expect(Math.max(...excess)).toBeLessThan(0.5)
    }
})
