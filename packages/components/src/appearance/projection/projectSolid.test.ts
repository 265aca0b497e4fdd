import {
  add,
  addScaled,
  dot,
  normalize,
  rotate,
  subtract,
  turnAbout,
} from '@pipkit/physics-core/internal'
import { expect, test } from 'vitest'
import { appearanceOf } from '../appearances'
import { orbit, project } from '../camera'
import { faceMarks } from '../marks'
import { addUnusualSolids } from '../testing/addUnusualSolids'
import { FINISHES } from './finishes'
import { projectSolid } from './projectSolid'

const shapes = addUnusualSolids()
const camera = { ...orbit(12, 1.2), zoom: 600 }
const position = [2, 1, -1]
const turns = [
  [0, 0, 0, 1],
  ...Array.from({ length: 12 }, (_, at) =>
    turnAbout(normalize([1, Math.sin(at), at - 5]), at + 0.3),
  ),
]
const draw = (shape, quaternion, finish) =>
  projectSolid({ shape, position, quaternion, size: 1 }, faceMarks(shape), {
    camera,
    finish,
    light: normalize([-0.4, -0.6, 0.7]),
    roughness: 0.2,
    pixel: 1,
  })

/** The middle of a mark's four corners, as they are seen. */
function middleOnScreen({ centre, right, up, size }, turn) {
  const middle = { x: 0, y: 0 }
  for (const across of [-size / 2, size / 2]) {
    for (const along of [-size / 2, size / 2]) {
      const corner = addScaled(addScaled(centre, right, across), up, along)
      const { x, y } = project(camera, add(position, rotate(turn, corner)))
      middle.x += x / 4
      middle.y += y / 4
    }
  }
  return middle
}

test.each(shapes)('a %s has labels on just the faces that the camera sees', (shape) => {
  const { faces, inradius } = appearanceOf(shape).hull
  for (const turn of turns) {
    const toCamera = subtract(camera.position, position)
    const seen = faceMarks(shape).filter(
      (_, face) =>
        dot(rotate(turn, faces[face].normal), toCamera) > inradius - appearanceOf(shape).rounding,
    )
    const { decals } = draw(shape, turn, FINISHES.plastic)
    expect(decals.map(({ label }) => label)).toEqual(seen.flat().map(({ label }) => label))
    seen.flat().forEach((mark, at) => {
      const { centre: drawn, right, down } = decals[at]
      const { x, y } = middleOnScreen(mark, turn)
      expect(Math.hypot(drawn.x - x, drawn.y - y)).toBeLessThan(2)
      expect(right.x * down.y - right.y * down.x, 'not mirrored').toBeGreaterThan(0)
    })
  }
})

test.each(shapes)('nothing on a %s strays outside its silhouette', (shape) => {
  const directions = Array.from({ length: 16 }, (_, at) => [
    Math.cos(at * 0.4),
    Math.sin(at * 0.4),
    0,
  ])
  const reach = (points, direction) =>
    Math.max(...points.map(({ x, y }) => dot([x, y, 0], direction)))
  for (const finish of [FINISHES.marble, FINISHES.gem, FINISHES.glitter, FINISHES.steel])
    for (const turn of turns) {
      const [silhouette, ...rest] = draw(shape, turn, finish).patches
      const points = rest.flatMap(({ polygons }) => polygons.flat())
      const excess = directions.map((to) => reach(points, to) - reach(silhouette.polygons[0], to))
      expect(Math.max(...excess)).toBeLessThan(0.5)
    }
})
