import {
  add,
  addScaled,
  dot,
  multiply,
  normalize,
  rotate,
  subtract,
  turnAbout,
  turnBetween,
} from '@pipkit/physics-core/internal'
import { expect, test } from 'vitest'
import { appearanceOf } from '../appearances'
import { orbit, project } from '../camera'
import { faceMarks } from '../marks'
import { addUnusualSolids } from '../testing/addUnusualSolids'
import { figurePatches } from './figurePatches'
import { FIGURES } from './figures'
import { FINISHES, finishOf } from './finishes'
import { scatter } from './noise'
import { flatOf, putOnScreen } from './onScreen'
import { middleOf, windingAt } from './polygons'
import { projectSolid } from './projectSolid'
import { Relief } from './Relief'
import { edgesFacing } from './shading'
import { onSkin, skinsOf } from './skins'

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
  const directions = Array.from({ length: 16 }, (_, at) => [Math.cos(at * 0.4), Math.sin(at * 0.4)])
  const reach = (points, direction) =>
    points.reduce(
      (most, { x, y }) => Math.max(most, x * direction[0] + y * direction[1]),
      -Infinity,
    )
  for (const finish of [FINISHES.marble, FINISHES.gem, FINISHES.glitter, FINISHES.steel])
    for (const turn of turns) {
      const [silhouette, ...rest] = draw(shape, turn, finish).patches
      const points = rest.flatMap(({ polygons }) => polygons.flat())
      const excess = directions.map((to) => reach(points, to) - reach(silhouette.polygons[0], to))
      expect(Math.max(...excess)).toBeLessThan(0.5)
    }
})

test.each(['d6', 'd8', 'd20'])('a highlight on the edges of a small %s fills no face', (shape) => {
  const placed = { shape, position, quaternion: turns[2], size: 1 }
  const solid = putOnScreen(placed, { camera, light: [0, 0, 1], pixel: 4 })
  const middles = solid.near.map((face) => middleOf(flatOf(solid, face)))
  for (let at = 0; at < 400; at++) {
    const axis = normalize([scatter(at) - 0.5, scatter(-at - 1) - 0.5, 0.5])
    const edges = edgesFacing(solid, axis, 0.9)
    expect(middles.filter((middle) => windingAt(edges, middle) !== 0)).toEqual([])
  }
})

test('the contours of a relief enclose just the ground between their heights', () => {
  const triangle = [
    { x: -2, y: -1 },
    { x: 2, y: -1 },
    { x: 0, y: 2 },
  ]
  const heightAt = ({ x, y }) => Math.sin(4 * x) * Math.cos(3 * y)
  const ring = new Relief(triangle, 0.04, heightAt).between(-0.3, 0.6)
  for (let at = 0; at < 1000; at++) {
    const point = { x: 5 * scatter(at) - 2.5, y: 4 * scatter(-at - 1) - 1.5 }
    const height = heightAt(point)
    if (Math.abs(height + 0.3) < 0.02 || Math.abs(height - 0.6) < 0.02) continue
    const isBetween = windingAt([triangle], point) !== 0 && height > -0.3 && height < 0.6
    expect(windingAt(ring, point)).toBe(Number(isBetween))
  }
})

/** Which layers of a figure cover each of many places on a d6's first face, as it is seen. */
function figureSeen(figure, cut, spin) {
  const placed = { shape: 'd6', position, quaternion: faceUp(spin), size: 1 }
  const solid = putOnScreen(placed, { camera, light: [0, 0, 1], pixel: 1 })
  const patches = figurePatches(solid, { figure, cut, detail: 'medium' })
  // Flakes pass from patch to patch as they catch the light, and their opaque flashes come and go.
  const lasting = patches.filter(({ opacity }) => opacity < 1)
  return Array.from({ length: 150 }, (_, at) => {
    const place = { x: 0.6 * scatter(at) - 0.3, y: 0.6 * scatter(-at - 1) - 0.3 }
    const [x, y] = solid.toScreen(onSkin(skinsOf('d6')[0], place))
    const covering = lasting.filter(({ polygons }) => windingAt(polygons, { x, y }) !== 0)
    return (
      [...new Set(covering.map(({ tone }) => tone))].join() +
      (figure === 'flakes' ? '' : covering.length)
    )
  })
}

function faceUp(spin) {
  const onTop = turnBetween(appearanceOf('d6').hull.faces[0].normal, [0, 1, 0])
  return multiply(turnAbout(normalize([0.2, 1, 0]), spin), onTop)
}

test.each(Object.keys(FIGURES))(
  'the figure "%s" stays on a die as it turns, and differs between dice',
  (figure) => {
    const pattern = figureSeen(figure, 1, 0)
    expect(figureSeen(figure, 1, 2)).toEqual(pattern)
    expect(figureSeen(figure, 2, 0)).not.toEqual(pattern)
  },
)

test('only a clear die can be seen through, and it shows its far labels mirrored', () => {
  for (const finish of Object.values(FINISHES)) {
    const { patches, farDecals } = draw('d20', turns[3], finish)
    const { x, y } = project(camera, position)
    const showing = [-20, -7, 7, 20].map((aside) =>
      patches
        .filter(({ polygons }) => windingAt(polygons, { x: x + aside, y }) !== 0)
        .reduce((share, { opacity }) => share * (1 - opacity), 1),
    )
    expect(Math.max(...showing) > 0.1).toBe(finish.clear !== undefined)
    expect(farDecals.length > 0).toBe(finish.clear !== undefined)
    for (const { right, down, opacity } of farDecals) {
      expect(right.x * down.y - right.y * down.x).toBeLessThan(0)
      expect(opacity).toBeLessThan(0.25)
    }
  }
})

test('crystal is as clear as it is pale, and glass is opaque in any colour', () => {
  const [black, grey, white] = [0.08, 0.5, 0.95].map((part) =>
    finishOf('crystal', [part, part, part]),
  )
  expect(black.clear).toBeLessThan(0.1)
  expect(grey.clear).toBeLessThan(white.clear)
  expect(finishOf('glass', [1, 0, 0]).clear).toBeUndefined()
})

test.each(shapes)('each face of a %s takes its piece from within a texture', (shape) => {
  const studio = { camera, light: [0, 0, 1], pixel: 1, roughness: 0, finish: FINISHES.plastic }
  const placed = { shape, position, quaternion: turns[2], size: 1 }
  const { veneers } = projectSolid(placed, faceMarks(shape), {
    ...studio,
    isTextured: true,
    cut: 5,
  })
  // The second is on the face that is seen most squarely.
  const { centre, right, down, polygons } = veneers[1]
  const area = right.x * down.y - right.y * down.x
  expect(area, 'not mirrored').toBeGreaterThan(0)
  for (const { x, y } of polygons[0]) {
    const across = ((x - centre.x) * down.y - (y - centre.y) * down.x) / area
    const along = ((y - centre.y) * right.x - (x - centre.x) * right.y) / area
    expect(Math.max(Math.abs(across), Math.abs(along))).toBeLessThan(0.52)
  }
})
