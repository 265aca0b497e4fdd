export { cubicBezier } from './cubicBezier'
export type { Easing } from './Easing'
export { type EasingName, easings } from './easings'
