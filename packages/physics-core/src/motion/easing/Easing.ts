/** A curve from time to progress. Both run from 0 to 1; progress may overshoot on the way. */
export type Easing = (time: number) => number
