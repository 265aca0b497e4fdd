import { cross, dot, subtract } from '@pipkit/physics-core/internal'
import { describe, expect, test } from 'vitest'
import { appearanceOf } from './appearances'
import { coreOf } from './core'
import { onSkin, skinsOf } from './projection/skins'
import { addUnusualSolids } from './testing/addUnusualSolids'

describe.each(addUnusualSolids())('a %s', (shape) => {
  const { faces, vertices } = appearanceOf(shape).hull
  const { rounding } = appearanceOf(shape)
  const depthUnder = ({ normal, corners }, point) =>
    dot(normal, subtract(vertices[corners[0]], point))

  test('has every face of its core one rounding under the face that the solver has', () => {
    for (const face of faces) {
      for (const corner of face.corners) {
        expect(depthUnder(face, coreOf(shape)[corner])).toBeCloseTo(rounding, 9)
      }
    }
  })

  test('is not rounded so much that a face of its core turns inside out', () => {
    for (const { normal, corners } of faces) {
      const [a, b, c] = corners.map((corner) => coreOf(shape)[corner])
      expect(dot(cross(subtract(b, a), subtract(c, b)), normal)).toBeGreaterThan(0)
    }
  })

  test('has a skin for patterns just under each face', () => {
    for (const [face, skin] of skinsOf(shape).entries()) {
      for (const point of skin.outline.map((corner) => onSkin(skin, corner))) {
        expect(Math.min(...faces.map((each) => depthUnder(each, point)))).toBeGreaterThan(0)
        expect(depthUnder(faces[face], point)).toBeLessThan(rounding)
      }
    }
  })
})
