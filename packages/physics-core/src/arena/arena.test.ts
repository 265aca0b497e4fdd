import { describe, expect, test } from 'vitest'
import { isInside } from '../testing/inspect'
import { regularArena, unusualArenas } from '../testing/unusual'
import { bringInside, createArena, distanceInside } from './Arena'
import { capacityOf, freePlaces } from './places'
import { arenaOf, outlineOf } from './tray'

const ROOM = 1.85
const tray = { width: 9.3, depth: 5.55 }

describe.each(Object.entries({ box: arenaOf(tray), ...unusualArenas }))('a %s', (_, arena) => {
  const holdsCircle = ({ x, z }, radius) =>
    regularArena(24, radius - 1e-6).outline.every((rim) =>
      isInside(arena.outline, [x + rim.x, 0, z + rim.z]),
    )

  test('has as many places as it says, clear of the walls and of each other', () => {
    const places = freePlaces(arena, ROOM)
    expect(places.length).toBeGreaterThan(12)
    expect(places).toHaveLength(capacityOf(arena, ROOM))
    expect(places.filter((place) => !holdsCircle(place, ROOM / 2))).toEqual([])
    const gaps = places.flatMap((a, at) =>
      places.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.z - b.z)),
    )
    expect(Math.min(...gaps)).toBeGreaterThan(ROOM - 1e-9)
  })

  test('brings a circle just inside, and leaves alone one that is', () => {
    for (const far of regularArena(40, 30).outline) {
      const brought = bringInside(arena, far, 0.9)
      expect(holdsCircle(brought, 0.9)).toBe(true)
      expect(distanceInside(arena, brought)).toBeCloseTo(0.9, 9)
    }
    expect(bringInside(arena, { x: 1, z: -0.5 }, 0.9)).toEqual({ x: 1, z: -0.5 })
  })
})

test('only a rectangle around the origin is a box', () => {
  expect(arenaOf(tray)).toMatchObject({ ...tray, box: { left: { nx: 1, distance: 4.65 } } })
  expect(createArena(outlineOf(tray).map(({ x, z }) => ({ x: x + 1, z }))).box).toBeUndefined()
  expect(regularArena(4, 5).box).toBeUndefined()
})

test.each([
  ['clockwise', outlineOf(tray).reverse()],
  ['dented', [...outlineOf(tray), { x: -1, z: 0 }]],
  ['beside the origin', outlineOf(tray).map(({ x, z }) => ({ x: x + 20, z }))],
  ['empty', []],
])('an outline that is %s is refused', (_, outline) => {
  expect(() => createArena(outline)).toThrow(/must be convex, and run anticlockwise/)
})
