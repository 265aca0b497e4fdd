import { addScaled, normalize, type Vector } from '@pipkit/physics-core/internal'

/** Towards the key light: high, behind and to the left, so that top faces are the brightest. */
export const KEY_LIGHT: Vector = normalize([-0.5, 1, -0.36])

/** Where a point's shadow falls on the floor. */
export const shadowOf = (point: Vector): Vector =>
  addScaled(point, KEY_LIGHT, -point[1] / KEY_LIGHT[1])
