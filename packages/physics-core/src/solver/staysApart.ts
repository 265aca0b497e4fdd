import { MARGIN } from './constants'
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
