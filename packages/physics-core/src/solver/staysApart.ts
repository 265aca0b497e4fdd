import type { Body } from './Body'
import { MARGIN } from './constants'
import type { Separation } from './findSeparation'
import type { World } from './World'

/** Whether the dice of the separation will still be well apart along its axis when the step ends. */
export function staysApart({ separation, dt }: World): boolean {
  const { x: nx, y: ny, z: nz } = separation
  let gap = -MARGIN
  for (let sign = 1, body = separation.owner; sign >= -1; sign -= 2, body = separation.other) {
    const { corners, hull, wx, wy, wz } = body
    // A corner r will be at r + dt ω × r, and (ω × r) · n = r · (n × ω): turn the axis instead.
    const x = nx + dt * (ny * wz - nz * wy)
    const y = ny + dt * (nz * wx - nx * wz)
    const z = nz + dt * (nx * wy - ny * wx)
    let extent = 0
    for (let at = 0, half = hull.vertices.length; at < half; ) {
      let along = sign * (corners[at++] * x + corners[at++] * y + corners[at++] * z)
      if (along < 0 && hull.mirrored) along = -along
      if (along > extent) extent = along
    }
    gap -= sign * (body.nextX * nx + body.nextY * ny + body.nextZ * nz) + extent
  }
  return gap > 0
}

/** Sets the axis to the line between two centres, which settles most near misses. */
export function aimAtCentres(separation: Separation, owner: Body, other: Body): void {
  const x = other.x - owner.x
  const y = other.y - owner.y
  const z = other.z - owner.z
  const toUnit = 1 / Math.sqrt(x * x + y * y + z * z)
  separation.owner = owner
  separation.other = other
  separation.x = x * toUnit
  separation.y = y * toUnit
  separation.z = z * toUnit
}
