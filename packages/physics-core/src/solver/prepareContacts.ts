import type { Contact } from './Contact'
import { type Tensor, toSpin } from './Tensor'
import type { World } from './World'

/** Polished dice and walls grip far less than cloth, which also leaves fewer dice leaning. */
export const SMOOTH_SURFACE = 0.2

/**
 * For a die with a tensor, an impulse along n at r changes that point's speed by
 * 1/m + (r × n) · I⁻¹ (r × n). This puts the second term in `tensor.give`.
 */
function findGive(tensor: Tensor, contact: Contact, end: 'first' | 'second'): void {
  const isFirst = end === 'first'
  const { nx, ny, nz } = contact
  const x = isFirst ? contact.ax : contact.bx
  const y = isFirst ? contact.ay : contact.by
  const z = isFirst ? contact.az : contact.bz
  const twistX = y * nz - z * ny
  const twistY = z * nx - x * nz
  const twistZ = x * ny - y * nx
  const spin = tensor.scratch
  spin.x = twistX
  spin.y = twistY
  spin.z = twistZ
  toSpin(tensor)
  tensor.give = twistX * spin.x + twistY * spin.y + twistZ * spin.z
}

/** Works out what stays fixed through a step for each contact: masses, friction, target speed. */
export function prepareContacts(world: World): void {
  const { contacts, contactCount, friction } = world
  for (let next = 0; next < contactCount; next++) {
    const contact = contacts[next]
    const { first, second, nx, ny, nz, ax, ay, az, gap } = contact
    // A unit impulse along n changes the point's speed by 1/m + (|r|² − (r · n)²)/I. Across n, the
    // largest change that any direction can give, 1/m + |r|²/I, is used: it never overshoots.
    const along = ax * nx + ay * ny + az * nz
    const leverage = (ax * ax + ay * ay + az * az) * first.inverseInertia
    let atMost = first.inverseMass + leverage
    let spared = along * along * first.inverseInertia
    if (first.tensor !== null) {
      findGive(first.tensor, contact, 'first')
      spared = leverage - first.tensor.give
    }
    contact.bothMove = second !== first && second.state === 'awake'
    if (contact.bothMove) {
      const { bx, by, bz } = contact
      const along = bx * nx + by * ny + bz * nz
      const leverage = (bx * bx + by * by + bz * bz) * second.inverseInertia
      atMost += second.inverseMass + leverage
      if (second.tensor === null) {
        spared += along * along * second.inverseInertia
      } else {
        findGive(second.tensor, contact, 'second')
        spared += leverage - second.tensor.give
      }
    }
    contact.normalMass = 1 / (atMost - spared)
    contact.tangentMass = 1 / atMost

    if (first.slippery || second.slippery) contact.friction = 0
    else contact.friction = contact.surface === 'floor' ? friction : friction * SMOOTH_SURFACE
    // A speculative contact: the points may close the gap in this step, and no more.
    contact.target = gap > 0 ? -gap / world.dt : 0
    contact.push = 0
    contact.dragX = 0
    contact.dragY = 0
    contact.dragZ = 0
    first.dueUntil = world.visits + contactCount
  }
}
