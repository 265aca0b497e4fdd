export type { LiveValue } from './live/LiveValue'
export { useLiveValue } from './live/useLiveValue'
export type { BounceState, UseBounceOptions } from './simulations/createBouncer'
export { type LiveBody, type UseBodyOptions, useBody } from './simulations/useBody'
export { type Bouncing, useBounce } from './simulations/useBounce'
export { type LiveMover, type UseMoverOptions, useMover } from './simulations/useMover'
export type { Animated } from './springs/Animated'
export { type UseMotionOptions, useMotion } from './springs/useMotion'
export { type UseSpringOptions, useSpring } from './springs/useSpring'
export type { StyleTarget } from './styles/StyleTarget'
export {
  type AnimatedStyle,
  type UseSpringStyleOptions,
  useSpringStyle,
} from './styles/useSpringStyle'
