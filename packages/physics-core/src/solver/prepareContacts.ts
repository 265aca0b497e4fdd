import { AWAKE } from './Body'
import type { World } from './World'

/** Polished dice and walls grip far less than cloth, which also leaves fewer dice leaning. */
export const SMOOTH_SURFACE = 0.2

/** Works out what stays fixed through a step for each contact: masses, friction, target speed. */
export function prepareContacts(world: World): void {
  const { contacts, contactCount, friction } = world
  for (let next = 0; next < contactCount; next++) {
    const contact = contacts[next]
    const { first, second, nx, ny, nz, ax, ay, az, gap } = contact
    // A unit impulse along n changes the point's speed by 1/m + (|r|² − (r · n)²)/I. Across n, the
    // largest change that any direction can give, 1/m + |r|²/I, is used: it never overshoots.
    let along = ax * nx + ay * ny + az * nz
    let atMost = first.inverseMass + (ax * ax + ay * ay + az * az) * first.inverseInertia
    let spared = along * along * first.inverseInertia
    contact.bothMove = second !== first && second.state === AWAKE
    if (contact.bothMove) {
      const { bx, by, bz } = contact
      along = bx * nx + by * ny + bz * nz
      atMost += second.inverseMass + (bx * bx + by * by + bz * bz) * second.inverseInertia
      spared += along * along * second.inverseInertia
    }
    contact.normalMass = 1 / (atMost - spared)
    contact.tangentMass = 1 / atMost

    if (first.slippery || second.slippery) contact.friction = 0
    else contact.friction = contact.surface === 'floor' ? friction : friction * SMOOTH_SURFACE
    // A speculative contact: the points may close the gap in this step, and no more.
    contact.target = gap > 0 ? -gap / world.dt : 0
    contact.push = contact.dragX = contact.dragY = contact.dragZ = 0
    first.dueUntil = world.visits + contactCount
  }
}
