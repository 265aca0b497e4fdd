import { Triangle, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { appearanceOf } from '../../../../appearance/appearances'
import { addUnusualSolids } from '../../../../appearance/testing/addUnusualSolids'
import { solidUniforms } from './diceMaterials'
import { dieGeometry } from './dieGeometry'

const shapes = addUnusualSolids()
const cases = shapes.flatMap((shape) => [
  [shape, 'fine'],
  [shape, 'coarse'],
])

test.each(cases)('a %s in %s detail has no hole, and every triangle looks out', (shape, detail) => {
  const { index, attributes } = dieGeometry(shape, detail)
  // Around any closed surface, the normals weighted by area add up to nothing.
  const sum = new Vector3()
  let inward = 0
  for (let at = 0; at < index.count; at += 3) {
    const corners = index.array.subarray(at, at + 3)
    const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners)
    const normal = triangle.getNormal(new Vector3())
    if (normal.dot(triangle.a) <= 0) inward++
    sum.addScaledVector(normal, triangle.getArea())
  }
  expect(inward).toBe(0)
  expect(sum.length()).toBeLessThan(1e-5)
})

test.each(shapes)('a coarse %s is its faces, bevels and one cap a corner', (shape) => {
  const { faces, vertices } = appearanceOf(shape).hull
  const sides = faces.flatMap(({ corners }) => corners).length
  const ofFaces = shape === 'd4' ? 2 * sides : sides - 2 * faces.length
  const ofCaps = sides - 2 * vertices.length
  expect(dieGeometry(shape, 'coarse').index.count / 3).toBe(ofFaces + sides + ofCaps)
})

test.each(shapes)('the shaders have room for every face and corner of a %s', (shape) => {
  const { facePlanes, faceCount, coreCorners, cornerCount } = solidUniforms(shape)
  expect(facePlanes.value.length).toBeGreaterThanOrEqual(4 * faceCount.value)
  expect(coreCorners.value.length).toBeGreaterThanOrEqual(3 * cornerCount.value)
})
