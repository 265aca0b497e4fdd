'use client'

// What Pipkit's components need beyond the public API. `pipkit` does not export it, and any release
// may change it.

export { landedRollOf, rollsOf } from './dice/rollsOf'
export type { SharedView } from './dice/SharedViews'
export { DEFAULT_COAST_SECONDS, DEFAULT_RUBBER_BAND } from './gestures/drag/DragOptions'
export { giveAt, type Limits, stretch } from './gestures/drag/limits'
export { listen, stopAll } from './gestures/listen'
export { type DragAttempt, type Draggable, PointerDrag } from './gestures/pointer/PointerDrag'
export { LayoutContext, type LayoutOptions } from './layout/LayoutContext'
export { LayoutScope } from './layout/LayoutScope'
export { resolveEffect } from './presence/effects'
export { KeyedChildContext } from './presence/KeyedChild'
export {
  inertProp,
  refOf,
  SharedSheet,
  useClientLayoutEffect,
  withRefProp,
} from './runtime/reactVersions'
export { SettingsContext } from './runtime/SettingsContext'
export { sameProps } from './runtime/sameProps'
export { useReducedMotionWhile } from './runtime/useReducedMotion'
