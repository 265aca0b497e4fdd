import { expect, test } from 'vitest'
import { areaOf, reversed } from '../appearance/projection/polygons'
import { condense } from './condense'
import { paletteOf } from './palette'

const palette = paletteOf({ color: '#888' }, {}, true)
const square = (x, side = 30) => [
  { x, y: 0 },
  { x: x + side, y: 0 },
  { x: x + side, y: side },
  { x, y: side },
]
const patch = (polygon, tone, opacity = 1) => ({ polygons: [polygon], tone, opacity })
const silhouette = patch(square(0, 100), -0.5)

test('the faces that are most alike become one, in their average tone', () => {
  const faces = [patch(square(0), -0.9), patch(square(30), 0.8), patch(square(60), -0.5)]
  expect(condense([silhouette, ...faces], palette, 4)).toHaveLength(4)
  expect(condense([silhouette, ...faces], palette, 3)).toEqual([
    silhouette,
    { polygons: [square(0), square(60)], tone: expect.closeTo(-0.7), opacity: 1 },
    faces[1],
  ])
})

test('a faint coat goes before a band is painted with a face', () => {
  const kept = [silhouette, { ...patch(square(0, 90), 0), isBand: true }, patch(square(0), 0)]
  expect(condense([...kept, patch(square(0), 2, 0.3)], palette, 3)).toEqual(kept)
})

test('coats that were wound opposite ways make no hole', () => {
  const coats = [patch(square(0), 2, 0.5), patch(reversed(square(10)), 2, 0.5)]
  const [, merged] = condense([silhouette, ...coats], palette, 2)
  expect(merged.polygons.map(areaOf)).toEqual([900, 900])
})
