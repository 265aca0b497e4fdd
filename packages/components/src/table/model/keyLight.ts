import { normalize, type Vector } from '@pipkit/physics-core/internal'

/** Towards the key light: high, behind and to the left, so that top faces are the brightest. */
export const KEY_LIGHT: Vector = normalize([-0.5, 1, -0.36])
