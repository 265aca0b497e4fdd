import type { Body } from './Body'

function turn({ qx, qy, qz, qw }: Body, source: Float64Array, target: Float64Array): void {
  const x = qx + qx
  const y = qy + qy
  const z = qz + qz
  const xx = 1 - y * qy - z * qz
  const xy = x * qy - z * qw
  const xz = x * qz + y * qw
  const yx = x * qy + z * qw
  const yy = 1 - x * qx - z * qz
  const yz = y * qz - x * qw
  const zx = x * qz - y * qw
  const zy = y * qz + x * qw
  const zz = 1 - x * qx - y * qy
  // Opposites are written for a d4 too, past its last entry, where nothing reads them.
  for (let at = 0, half = source.length, opposite = half; at < half; ) {
    const a = source[at]
    const b = source[at + 1]
    const c = source[at + 2]
    const turnedX = xx * a + xy * b + xz * c
    const turnedY = yx * a + yy * b + yz * c
    const turnedZ = zx * a + zy * b + zz * c
    target[at++] = turnedX
    target[at++] = turnedY
    target[at++] = turnedZ
    target[opposite++] = -turnedX
    target[opposite++] = -turnedY
    target[opposite++] = -turnedZ
  }
}

/** Brings a body's corners up to date after it has turned. */
export function turnCorners(body: Body): void {
  turn(body, body.hull.vertices, body.corners)
  body.stale = true
}

/** Brings a body's normals up to date. Only a die close to another needs them. */
export function turnNormals(body: Body): void {
  if (body.stale) turn(body, body.hull.normals, body.normals)
  body.stale = false
}
