import type { Body } from './Body'
import { addContact } from './Contact'
import { MARGIN } from './constants'
import type { World } from './World'

/** Handles the floor or wall whose inward normal is x, y, z: one of them is ±1, the others 0. */
type Meet = (world: World, body: Body, x: number, y: number, z: number) => void

function meetThoseInReach(world: World, body: Body, meet: Meet): void {
  const { x, z } = body
  const extent = body.radius + body.reach + MARGIN
  // A die can only meet the nearer of two opposite walls.
  if (Math.abs(x) + extent > world.halfWidth) meet(world, body, x < 0 ? 1 : -1, 0, 0)
  if (body.y < extent) meet(world, body, 0, 1, 0)
  if (Math.abs(z) + extent > world.halfDepth) meet(world, body, 0, 0, z < 0 ? 1 : -1)
}

const addCorners: Meet = (world, body, x, y, z) => {
  const { corners, hull } = body
  const axis = y ? 1 : x ? 0 : 2
  const inward = x + y + z
  const distance = y ? body.y : x ? world.halfWidth + x * body.x : world.halfDepth + z * body.z
  const highest = body.reach + MARGIN - distance
  for (let at = axis; at < hull.size; at += 3) {
    const height = inward * corners[at]
    if (height > highest) continue
    const gap = distance + height
    if (!y && gap < body.nearestWall) body.nearestWall = gap
    const ax = corners[at - axis]
    const ay = corners[at - axis + 1]
    const az = corners[at - axis + 2]
    const approach =
      -inward *
      (y
        ? body.vy + body.wz * ax - body.wx * az
        : x
          ? body.vx + body.wy * az - body.wz * ay
          : body.vz + body.wx * ay - body.wy * ax)
    if (gap > MARGIN && gap - approach * world.dt > MARGIN) continue
    const contact = addContact(world, body, body, y ? 'floor' : 'wall')
    contact.nx = x
    contact.ny = y
    contact.nz = z
    contact.ax = ax
    contact.ay = ay
    contact.az = az
    contact.gap = gap
    contact.approach = approach
  }
}

const liftOut: Meet = (world, body, x, y, z) => {
  const { corners, hull } = body
  const axis = y ? 1 : x ? 0 : 2
  const inward = x + y + z
  const distance = y ? body.y : x ? world.halfWidth + x * body.x : world.halfDepth + z * body.z
  let lowest = -distance
  for (let at = axis; at < hull.size; at += 3) {
    const height = inward * corners[at]
    if (height < lowest) lowest = height
  }
  const gap = distance + lowest
  body.x -= x * gap
  body.y -= y * gap
  body.z -= z * gap
}

/** Adds a contact for each corner of an awake die that may reach the floor or a wall. */
export function collideTray(world: World, body: Body): void {
  body.nearestWall = Infinity
  meetThoseInReach(world, body, addCorners)
}

/** Takes up whatever the solver left, so that no recorded pose is ever outside the tray. */
export function keepInTray(world: World, body: Body): void {
  meetThoseInReach(world, body, liftOut)
}
