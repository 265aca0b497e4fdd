export type {
  Animatable,
  Animated,
  AnimatedValue,
  MoveTiming,
  PartialValue,
} from './animator/Animated'
export { type LiveStyle, type LiveValue, useLiveValue } from './live/LiveValue'
export type { SimulationState } from './simulations/createRunner'
export type { KeySet } from './simulations/listenToKeys'
export { type LiveBody, type UseBodyOptions, useBody } from './simulations/useBody'
export {
  type BounceState,
  type Bouncing,
  type UseBounceOptions,
  useBounce,
} from './simulations/useBounce'
export {
  type LiveMover,
  type MoverState,
  type UseMoverOptions,
  useMover,
} from './simulations/useMover'
export type { StyleTarget } from './styles/StyleTarget'
export { type UseMotionOptions, useMotion } from './useMotion'
export { type UseSpringOptions, useSpring } from './useSpring'
export { type AnimatedStyle, type UseSpringStyleOptions, useSpringStyle } from './useSpringStyle'
