import type { Motion, MotionState } from '@pipkit/physics-core'

export interface Leg {
  /** On the stage's clock, in seconds. */
  start: number
  to: number
  /** The longest trip since it was last at rest. */
  span: number
  motion: Motion
}

/** The path of one number: the leg that it is on, then any that wait for their delay. */
export type Track = Leg[]

export const heldAt = (to: number): Track => [
  {
    start: -Infinity,
    to,
    span: 0,
    motion: { duration: 0, at: () => ({ value: to, velocity: 0 }) },
  },
]

export const lastLeg = (track: Track): Leg => track.at(-1) as Leg

export function stateAt(track: Track, time: number): MotionState {
  const leg = track.findLast(({ start }) => start <= time) ?? track[0]
  return leg.motion.at(time - leg.start)
}
