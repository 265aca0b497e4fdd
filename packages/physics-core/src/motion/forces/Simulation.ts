import type { Vector2 } from '../Motion'
import type { FixedLoopOptions } from './createFixedLoop'

/** A number in one dimension, `{ x, y }` in two. */
export type Coordinates = number | Vector2

/** `number` for any number, so that a start of `0` does not become the only allowed value. */
export type SameDimensions<V extends Coordinates> = V extends number ? number : Vector2

/** How a body or a mover starts, and how it is stepped. */
export interface SimulationOptions<V extends Coordinates> extends FixedLoopOptions {
  /** Where it starts, in px: a number for one dimension, `{ x, y }` for two. */
  position: V
  /** In px/s. Default 0. */
  velocity?: SameDimensions<V>
}

/** What bodies and movers have in common. Lengths are in px, and y is down. */
export interface Simulation<V extends Coordinates> {
  /** Where the last whole step left it. */
  readonly position: V
  /** Where to draw it: between the last two steps, so that it is smooth at any frame rate. */
  readonly interpolated: V
  /** In px/s. */
  readonly velocity: V
  /** True when more time would change nothing. */
  readonly resting: boolean
  /** Lets `elapsed` seconds pass, in fixed steps. */
  advance(elapsed: number): void
  /** Puts it somewhere else, at rest unless `velocity` (px/s) is given. */
  place(position: V, velocity?: V): void
}
