import type { Impact } from '@pipkit/physics-core'

/** A fixed number from 0 to 1 for any few whole numbers: the effects' own stream, apart from the roll's. */
export function scatter(...keys: number[]): number {
  let hash = 0x2545f491
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x9e3779b1)
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
    hash ^= hash >>> 13
  }
  return (hash >>> 0) / 2 ** 32
}

/** A key for `scatter` that is an impact's own: no two have quite the same speed. */
export const keyOf = ({ speed }: Impact): number => Math.round(speed * 1e6)
