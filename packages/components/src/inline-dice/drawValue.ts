import type { Die } from '@pipkit/physics-core'
import { valuesOf } from './valuesOf'

/** A value from the platform's secure generator, each exactly as likely as the others. */
export function drawValue(sides: Die['sides']): number {
  const { count, at } = valuesOf(sides)
  // Words past the last whole multiple of `count` would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % count)
  const word = new Uint32Array(1)
  do crypto.getRandomValues(word)
  while (word[0] >= limit)
  return at(word[0] % count)
}
