'use client'

// What Pipkit's components need beyond the public API. `pipkit` does not export it, and any release
// may change it.

export { resolveEffect } from './presence/effects'
export {
  inertProp,
  refOf,
  SharedSheet,
  useClientLayoutEffect,
  withRefProp,
} from './runtime/reactVersions'
