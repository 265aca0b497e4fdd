import type { MotionSpec } from '@pipkit/physics-core'
import type { PresenceEffect, PresenceSide } from './effects'

export interface PresenceOptions {
  /** What changes between closed and open. Default `'scale'`. */
  effect?: PresenceEffect
  /** Where a slide or a drop comes from, and where a swing has its hinge. Default `'top'`. */
  side?: PresenceSide
  /**
   * How it enters: an easing's name, a spring or a custom motion. Default: the provider's, or else
   * a quick spring (a looser one for `swing`, and gravity for `drop`).
   */
  motion?: MotionSpec
  /** How it leaves. Default: the same as `motion`. */
  exitMotion?: MotionSpec
  /** Seconds until it looks arrived, unless the motion sets its own pace. Default 0.3. */
  duration?: number
  /** The same for leaving. Default: 0.7 × `duration`. */
  exitDuration?: number
  /** Seconds between the entrances of its child elements. Default 0: they come with it. */
  stagger?: number
  /** Animates in when it is open at mount, unless the server has shown it already. Default `false`. */
  appear?: boolean
  /** Called when it has come to rest open. Default: none. */
  onEntered?: () => void
  /** Called when it has left, and is unmounted or hidden. Default: none. */
  onExited?: () => void
}
