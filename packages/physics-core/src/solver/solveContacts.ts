import { applyTwist } from './Tensor'
import type { World } from './World'

/**
 * Sequential impulses: each contact in turn gets the impulse that meets its target speed, never
 * pulling, with friction held inside its cone. It goes round the contacts, passing over those whose
 * dice are not due. A change above the tolerance makes a die due for one more round.
 */
export function solveContacts(world: World, passes: number): void {
  const { contacts, contactCount, visits } = world
  const end = visits + passes * contactCount
  let busyUntil = visits + contactCount
  let next = 0
  for (let visit = visits; visit < busyUntil && visit < end; visit++) {
    const contact = contacts[next]
    next++
    if (next === contactCount) next = 0
    const { first, second } = contact
    if (first.dueUntil <= visit && second.dueUntil <= visit) continue
    const { ax, ay, az, nx, ny, nz, bothMove, push: before } = contact
    const { wx, wy, wz } = first

    // The velocity of the contact point on the first die, relative to the second.
    let vx = first.vx + wy * az - wz * ay
    let vy = first.vy + wz * ax - wx * az
    let vz = first.vz + wx * ay - wy * ax
    if (bothMove) {
      const { bx, by, bz } = contact
      vx -= second.vx + second.wy * bz - second.wz * by
      vy -= second.vy + second.wz * bx - second.wx * bz
      vz -= second.vz + second.wx * by - second.wy * bx
    }
    const parting = vx * nx + vy * ny + vz * nz
    let push = before + (contact.target - parting) * contact.normalMass
    if (push <= 0) {
      if (before === 0) continue
      push = 0
    }
    contact.push = push
    const added = push - before
    // The impulse that this visit adds.
    let x = added * nx
    let y = added * ny
    let z = added * nz

    const { tangentMass, friction } = contact
    if (friction > 0) {
      // Friction is kept as a vector against the slip, so it has no preferred direction.
      const { dragX: oldX, dragY: oldY, dragZ: oldZ } = contact
      let dragX = oldX - (vx - parting * nx) * tangentMass
      let dragY = oldY - (vy - parting * ny) * tangentMass
      let dragZ = oldZ - (vz - parting * nz) * tangentMass
      const grip = friction * push
      const dragSquared = dragX * dragX + dragY * dragY + dragZ * dragZ
      if (dragSquared > grip * grip) {
        const share = grip / Math.sqrt(dragSquared)
        dragX *= share
        dragY *= share
        dragZ *= share
      }
      x += dragX - oldX
      y += dragY - oldY
      z += dragZ - oldZ
      contact.dragX = dragX
      contact.dragY = dragY
      contact.dragZ = dragZ
    }

    const least = first.tolerance * tangentMass
    if (x * x + y * y + z * z > least * least) {
      busyUntil = visit + 1 + contactCount
      first.dueUntil = busyUntil
      if (bothMove) second.dueUntil = busyUntil
    }
    const { inverseMass, inverseInertia } = first
    first.vx += x * inverseMass
    first.vy += y * inverseMass
    first.vz += z * inverseMass
    // Spelt out for each die: a call that V8 does not inline would allocate for each number.
    if (first.tensor === null) {
      first.wx = wx + (ay * z - az * y) * inverseInertia
      first.wy = wy + (az * x - ax * z) * inverseInertia
      first.wz = wz + (ax * y - ay * x) * inverseInertia
    } else {
      const { scratch } = first.tensor
      scratch.x = ay * z - az * y
      scratch.y = az * x - ax * z
      scratch.z = ax * y - ay * x
      applyTwist(first.tensor, first)
    }
    first.pushed = true
    if (bothMove) {
      const { bx, by, bz } = contact
      const { inverseMass, inverseInertia } = second
      second.vx -= x * inverseMass
      second.vy -= y * inverseMass
      second.vz -= z * inverseMass
      if (second.tensor === null) {
        second.wx += (bz * y - by * z) * inverseInertia
        second.wy += (bx * z - bz * x) * inverseInertia
        second.wz += (by * x - bx * y) * inverseInertia
      } else {
        const { scratch } = second.tensor
        scratch.x = bz * y - by * z
        scratch.y = bx * z - bz * x
        scratch.z = by * x - bx * y
        applyTwist(second.tensor, second)
      }
      second.pushed = true
    }
  }
  world.visits = busyUntil
}
