import type { Coordinates } from '@pipkit/physics-core'

export interface SimulationState<V extends Coordinates> {
  /** Where to draw it, in px. */
  position: V
  /** In px/s. */
  velocity: V
}
