/** A point on the floor, which is at y = 0. */
export interface FloorPoint {
  x: number
  z: number
}

/** The corners of a convex polygon around the origin, anticlockwise seen from above. */
export type Outline = FloorPoint[]

/** An upright plane with no top. A point p is `distance + n · p` in front of it. */
export interface Wall {
  /** The unit normal, pointing into the arena. */
  nx: number
  nz: number
  /** From the origin. */
  distance: number
}

/** The walls of a rectangle that is centred on the origin. Left is −x and near is +z. */
export interface Box {
  left: Wall
  right: Wall
  far: Wall
  near: Wall
}

/** Where dice can go: the floor inside an outline. */
export interface Arena {
  outline: Outline
  /** `walls[n]` runs from corner n of the outline to the next. */
  walls: Wall[]
  /** The size, along x and z, of the smallest rectangle centred on the origin that holds it. */
  width: number
  depth: number
  /** The same walls by name if the outline is that rectangle, which allows short cuts. */
  box: Box | undefined
}

const TOLERANCE = 1e-9

function wallBetween(from: FloorPoint, to: FloorPoint): Wall {
  const x = to.z - from.z
  const z = from.x - to.x
  const size = Math.sqrt(x * x + z * z)
  const nx = x / size
  const nz = z / size
  return { nx, nz, distance: -(nx * from.x + nz * from.z) }
}

function findBox(walls: Wall[]): Box | undefined {
  const left = walls.find(({ nx }) => nx === 1)
  const right = walls.find(({ nx }) => nx === -1)
  const far = walls.find(({ nz }) => nz === 1)
  const near = walls.find(({ nz }) => nz === -1)
  if (walls.length !== 4 || !left || !right || !far || !near) return undefined
  const isCentred = left.distance === right.distance && far.distance === near.distance
  return isCentred ? { left, right, far, near } : undefined
}

/** How far a point is from the nearest wall; negative outside. */
export function distanceInside({ walls }: Arena, { x, z }: FloorPoint): number {
  let least = Infinity
  for (const { nx, nz, distance } of walls) least = Math.min(least, distance + nx * x + nz * z)
  return least
}

/** The arena inside an outline. A round one is a polygon of many sides. */
export function createArena(outline: Outline): Arena {
  const walls = outline.map((from, at) => wallBetween(from, outline[(at + 1) % outline.length]))
  const arena = {
    outline,
    walls,
    width: 2 * Math.max(...outline.map(({ x }) => Math.abs(x))),
    depth: 2 * Math.max(...outline.map(({ z }) => Math.abs(z))),
    box: findBox(walls),
  }
  const surroundsOrigin = walls.length >= 3 && walls.every(({ distance }) => distance > 0)
  const isConvex = outline.every((corner) => distanceInside(arena, corner) > -TOLERANCE)
  if (!surroundsOrigin || !isConvex) {
    throw new Error('An outline must be convex, and run anticlockwise around the origin.')
  }
  return arena
}
