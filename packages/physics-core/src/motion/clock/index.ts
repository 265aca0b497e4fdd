export type { Clock } from './Clock'
export { createManualClock, type ManualClock } from './createManualClock'
