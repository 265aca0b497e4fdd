export type { Tray } from '../arena/tray'
export type { Physics, SimulateOptions, ThrowSide } from './options'
export { simulate, simulateInSteps } from './simulate'
export type { DieBody, Impact, Nudge, Pose, Trajectory } from './Trajectory'
