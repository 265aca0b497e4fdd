import type { Flick } from './Roll'

/** A copy of a flick, which must have some length, that is no longer than 2. */
export function clampFlick({ x, z, at }: Flick): Flick {
  // The margin keeps a flick that was already cut from changing in its last bit.
  if (x * x + z * z > 4 + 1e-9) {
    // Scaled first so that squaring cannot overflow. Math.hypot differs between engines.
    const scale = Math.max(Math.abs(x), Math.abs(z))
    x /= scale
    z /= scale
    const length = Math.sqrt(x * x + z * z) / 2
    x /= length
    z /= length
  }
  // JSON cannot hold -0.
  return { x: x + 0, z: z + 0, ...(at && { at: [at[0] + 0, at[1] + 0] }) }
}
