import type { Vector2 } from 'pipkit/core'

const STONES = 24
/** Half the width and height of the path, in px, but for its lumps. */
const RADIUS = { x: 400, y: 270 }
/** Where the token can stand: from the beach of the lake to that of the sea, as a `reach`. */
const LAND = { min: 0.35, max: 1.3 }
/** A point that has been put on the shore must count as dry. */
const ROUNDING = 1e-9
/** How far from a stone's middle the token is still on it, in px. */
const STONE_RADIUS = 30

function lumpsAt(angle: number): number {
  return 1 + 0.07 * Math.sin(3 * angle + 1) + 0.04 * Math.cos(5 * angle)
}

/** A point on a lumpy ring round the middle of the island, in px. The stones are at `reach` 1. */
function around(turns: number, reach: number): Vector2 {
  const angle = 2 * Math.PI * turns
  const size = reach * lumpsAt(angle)
  return {
    x: Math.round(RADIUS.x * size * Math.sin(angle)),
    y: Math.round(-RADIUS.y * size * Math.cos(angle)),
  }
}

/** The `reach` of the ring that a point lies on. */
function reachOf({ x, y }: Vector2): number {
  const east = x / RADIUS.x
  const north = -y / RADIUS.y
  return Math.hypot(east, north) / lumpsAt(Math.atan2(east, north))
}

export const distanceBetween = (a: Vector2, b: Vector2): number => Math.hypot(a.x - b.x, a.y - b.y)

const ring = (count: number, reach: number): Vector2[] =>
  Array.from({ length: count }, (_, step) => around(step / count, reach))

/** Points at even distances along the ring, which even angles would not give. */
function spaceEvenly(count: number): Vector2[] {
  const fine = ring(720, 1)
  let length = 0
  const distances = fine.map((point, step) => {
    const before = fine.at(step - 1) as Vector2
    length += distanceBetween(point, before)
    return length
  })
  return Array.from(
    { length: count },
    (_, stone) => fine[distances.findIndex((distance) => distance >= (stone * length) / count)],
  )
}

const stones = spaceEvenly(STONES)
const outline = (reach: number): string =>
  `M${ring(180, reach)
    .map(({ x, y }) => `${x} ${y}`)
    .join(' ')}Z`

function nearestStone(point: Vector2): number {
  const distances = stones.map((stone) => distanceBetween(stone, point))
  return distances.indexOf(Math.min(...distances))
}

/** The map. */
export const island = {
  stones,
  outline,
  /** Some are on the path, and some can only be reached by steering. */
  coins: [stones[3], stones[9], stones[14], stones[20], around(0.95, 0.55), around(0.4, 0.55)],
  trees: [0.03, 0.09, 0.17, 0.21, 0.3, 0.47, 0.53, 0.62, 0.71, 0.75, 0.86]
    .map((turns, tree) => around(turns, tree % 2 === 1 ? 0.7 : 0.56))
    .sort((a, b) => a.y - b.y),
  nearestStone,

  /** Where a point is, in words such as “on stone 3”. */
  describe(point: Vector2): string {
    const stone = nearestStone(point)
    const isOnIt = distanceBetween(stones[stone], point) <= STONE_RADIUS
    return `${isOnIt ? 'on' : 'near'} stone ${stone + 1}`
  },

  /** The place on the shore for a point that is in the water. One on land has none. */
  shoreFor(point: Vector2): Vector2 | undefined {
    const reach = reachOf(point)
    const dryReach = Math.min(Math.max(reach, LAND.min), LAND.max)
    if (Math.abs(reach - dryReach) < ROUNDING) return undefined
    if (reach === 0) return around(0, LAND.min)
    return { x: (point.x * dryReach) / reach, y: (point.y * dryReach) / reach }
  },
}
