import { findEdgePatch, findFacePatch } from './ContactPatch'
import { MARGIN, SKIN } from './constants'
import type { RigidBody } from './RigidBody'
import { findBestFace, findBetterEdges } from './Separation'
import { addContact, type World, wake } from './World'

/** A slower touch leaves a sleeping die asleep, as friction would have held it. In u/s. */
const WAKING_SPEED = 1.5

/** Whether the dice of the separation will still be well apart along its axis when the step ends. */
function staysApart({ separation, dt }: World): boolean {
  const { x: nx, y: ny, z: nz } = separation
  let gap = -MARGIN
  // The owner reaches forward along the axis, and then the other die back.
  for (let sign = 1; sign >= -1; sign -= 2) {
    const body = sign > 0 ? separation.owner : separation.other
    const { corners, hull, wx, wy, wz } = body
    // A corner r will be at r + dt ω × r, and (ω × r) · n = r · (n × ω): turn the axis instead.
    const x = nx + dt * (ny * wz - nz * wy)
    const y = ny + dt * (nz * wx - nx * wz)
    const z = nz + dt * (nx * wy - ny * wx)
    const half = hull.vertices.length
    const { mirrored } = hull
    let extent = 0
    for (let at = 0; at < half; at += 3) {
      const along = corners[at] * x + corners[at + 1] * y + corners[at + 2] * z
      const reach = mirrored ? Math.abs(along) : sign * along
      if (reach > extent) extent = reach
    }
    gap -= sign * (body.nextX * nx + body.nextY * ny + body.nextZ * nz) + extent
  }
  return gap > 0
}

/**
 * Adds a contact for the point at offset `at` of the patch, with the separation's axis and gap,
 * unless it stays open all through the step. Wakes a sleeping die that it strikes.
 */
function touchAt(world: World, first: RigidBody, second: RigidBody, at: number): void {
  const { separation, dt } = world
  const { points } = world.patch
  const { owner } = separation
  const sign = owner === first ? -1 : 1
  const nx = sign * separation.x
  const ny = sign * separation.y
  const nz = sign * separation.z
  const ax = points[at] + owner.x - first.x
  const ay = points[at + 1] + owner.y - first.y
  const az = points[at + 2] + owner.z - first.z
  const bx = ax + first.x - second.x
  const by = ay + first.y - second.y
  const bz = az + first.z - second.z
  const gap = separation.gap - SKIN
  // The velocity of the point on the second die, relative to the first.
  const vx =
    second.vx + second.wy * bz - second.wz * by - (first.vx + first.wy * az - first.wz * ay)
  const vy =
    second.vy + second.wz * bx - second.wx * bz - (first.vy + first.wz * ax - first.wx * az)
  const vz =
    second.vz + second.wx * by - second.wy * bx - (first.vz + first.wx * ay - first.wy * ax)
  const approach = vx * nx + vy * ny + vz * nz
  if (gap > MARGIN && gap - approach * dt > MARGIN) return

  const contact = addContact(world, first, second, 'die')
  contact.nx = nx
  contact.ny = ny
  contact.nz = nz
  contact.ax = ax
  contact.ay = ay
  contact.az = az
  contact.bx = bx
  contact.by = by
  contact.bz = bz
  contact.gap = gap
  contact.approach = approach
  first.touched = true
  second.touched = true
  const strikes = approach * dt > gap && approach > WAKING_SPEED * world.pace
  if (strikes && second.state === 'asleep') wake(world, second)
}

/** The narrow phase: adds the contacts between an awake die and another. */
export function collideDice(world: World, first: RigidBody, second: RigidBody): void {
  const { separation, patch } = world
  // The line between the centres settles most near misses.
  const dx = second.x - first.x
  const dy = second.y - first.y
  const dz = second.z - first.z
  const toUnit = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz)
  separation.owner = first
  separation.other = second
  separation.x = dx * toUnit
  separation.y = dy * toUnit
  separation.z = dz * toUnit
  if (staysApart(world)) return

  findBestFace(separation, first, second)
  const atEdges = findBetterEdges(separation)
  if (staysApart(world)) return

  const { owner, face, gap, x, y, z } = separation
  if (gap < first.nearestDie) first.nearestDie = gap
  if (gap < second.nearestDie) second.nearestDie = gap
  if (atEdges) {
    findEdgePatch(patch, separation)
    touchAt(world, first, second, 0)
    return
  }
  findFacePatch(patch, separation)
  const { points, end } = patch
  const { distance } = owner.hull.faces[face]
  for (let at = 0; at < end; at += 3) {
    separation.gap = points[at] * x + points[at + 1] * y + points[at + 2] * z - distance
    touchAt(world, first, second, at)
  }
}
