// What Pipkit's other packages need beyond the public API. `pipkit/core` does not export it, and
// any release may change it.

export * from './math'
export { sidesOfFirstDie } from './notation/sidesOfFirstDie'
export { drawSecureIndex } from './random/cryptoRandom'
