import type { ShapeName } from '@pipkit/physics-core'

/** For each shape: units of the 100-wide picture to a world unit, and how far down its centre is. */
export const FRAMING: Record<ShapeName, [scale: number, drop: number]> = {
  d4: [69, 11],
  d6: [68, 0],
  d8: [60, 0],
  d10: [58, 1],
  d12: [61, 0],
  d20: [59, 0],
}
