export { aim, type MotionSpec } from './aim'
export { type BounceMotion, type BounceOptions, bounce } from './bounce'
export { type Clock, createManualClock, type ManualClock } from './Clock'
export { cubicBezier, type Easing, type EasingName, easings } from './easings'
export {
  type BodyOptions,
  type BodySettings,
  createBody,
  type ForceBody,
} from './forces/createBody'
export { createFixedLoop, type FixedLoop, type FixedLoopOptions } from './forces/createFixedLoop'
export {
  createMover,
  type Mover,
  type MoverOptions,
  type MoverSettings,
} from './forces/createMover'
export type { Coordinates, SameDimensions, Simulation } from './forces/Simulation'
export type { Motion, MotionModel, MotionState, Trip, Vector2 } from './Motion'
export { type Projectile, type ProjectileOptions, projectile } from './projectile'
export { type SpringSettings, spring } from './spring'
export { type CssEasing, toCssEasing } from './toCssEasing'
export { type TweenOptions, tween } from './tween'
export type { WindUpOptions } from './twinLaws'
export {
  type AccelerationTwinOptions,
  type DragTwinOptions,
  type JerkTwinOptions,
  type SpeedTwinOptions,
  type SpringTwinOptions,
  type TwinName,
  type Twins,
  twins,
} from './twins'
