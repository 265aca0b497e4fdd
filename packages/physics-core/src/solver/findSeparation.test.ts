import { expect, test } from 'vitest'
import { unit } from '../math/quaternion'
import { drawBetween } from '../random/Random'
import { seededRandom } from '../random/seededRandom'
import { shapes } from '../solids/solids'
import { overlap, solidAt } from '../testing/inspect'
import { findBestFace, findBetterEdges } from './findSeparation'
import { createWorld } from './World'

const names = Object.keys(shapes)
const settings = { width: 9, depth: 9, gravity: 70, restitution: 0, friction: 0, spinDamping: 0 }

test('the walk over edges finds the depth that trying every axis finds', () => {
  const random = seededRandom(1, 'pairs')
  const draw = (count) => Array.from({ length: count }, () => drawBetween(random, -1, 1))
  const errors = []
  let atEdges = 0
  for (let pair = 0; errors.length < 1000; pair++) {
    const starts = [pair % 6, Math.floor(pair / 6) % 6].map((shape) => ({
      shape: names[shape],
      mass: 1,
      position: draw(3),
      quaternion: unit(draw(4)),
      velocity: [0, 0, 0],
      spin: [0, 0, 0],
    }))
    const scene = { bodies: starts, poseAt: (body) => starts[body] }
    const depth = overlap(solidAt(scene, 0, 0), solidAt(scene, 1, 0))
    if (depth === 0 || depth > 0.08) continue
    const { separation, bodies } = createWorld(starts, settings)
    findBestFace(separation, bodies[0], bodies[1])
    if (findBetterEdges(separation)) atEdges++
    errors.push(-separation.gap - depth)
  }
  expect(atEdges).toBeGreaterThan(200)
  // It may take dice to be closer than they are, but never further apart.
  expect(Math.min(...errors)).toBeGreaterThan(-1e-9)
  expect(errors.filter((error) => error < 0.005).length).toBeGreaterThan(950)
})
