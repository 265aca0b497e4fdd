import type { Motion, MotionState } from '@pipkit/physics-core'
import { SpringMotion } from '@pipkit/physics-core/internal'

/** One motion towards one target. */
export interface Leg {
  /** In seconds, on the host's clock. */
  start: number
  to: number
  /** The longest trip since the channel was last at rest. */
  span: number
  motion: Motion
  /** The leg that it takes over from, which is followed until `start`. */
  previous?: Leg
}

/** In seconds. 0.6 − 0.1 is a hair under 0.5, which must not cost a frame. */
const ROUNDING = 1e-9

const heldAt = (value: number): Leg => ({
  start: -Infinity,
  to: value,
  span: 0,
  motion: { duration: 0, at: () => ({ value, velocity: 0 }) },
})

/** One animated number over time: the leg that it is on, then any that wait for their delay. */
export class Channel {
  #last: Leg
  /** A number from the start, or each frame would allocate a box for the new value. */
  #value = 0

  constructor(value: number) {
    this.#last = heldAt(value)
    this.#value = value
  }

  /** Where it was last advanced to, or held. */
  get value(): number {
    return this.#value
  }

  /** Where it will end. */
  get target(): number {
    return this.#last.to
  }

  get isHeld(): boolean {
    return this.#last.start === -Infinity
  }

  /** The span of a new leg that goes to `to`. */
  spanTo(to: number): number {
    return Math.max(this.#last.span, Math.abs(to - this.target))
  }

  legAt(time: number): Leg {
    let leg = this.#last
    while (leg.start > time && leg.previous) leg = leg.previous
    return leg
  }

  stateAt(time: number): MotionState {
    const leg = this.legAt(time)
    return leg.motion.at(time - leg.start)
  }

  /** Goes to `time`, and is held if its last leg is over by then. */
  advance(time: number): void {
    if (this.isHeld) return
    const { start, to, motion } = this.#last
    if (motion instanceof SpringMotion) {
      // Its duration is slow to find, and its state says as much.
      const { value, velocity } = this.stateAt(time)
      this.#value = value
      if (time >= start && value === to && velocity === 0) this.hold(to)
    } else if (time - start + ROUNDING >= motion.duration) {
      this.hold(motion.at(motion.duration).value)
    } else {
      this.#value = this.stateAt(time).value
    }
  }

  /** Drops every leg, and stays at `value`. */
  hold(value: number): void {
    this.#last = heldAt(value)
    this.#value = value
  }

  /** Stays at its value, without asking its motion. */
  freeze(): void {
    this.hold(this.#value)
  }

  /** Adds a leg. It cancels those that would start no sooner, and the past is forgotten. */
  follow({ start, to, span, motion }: Leg, now: number): void {
    const previous = this.#lastBefore(start)
    const underWay = this.#lastBefore(now)
    if (underWay) underWay.previous = undefined
    this.#last = { start, to, span, motion, previous }
  }

  #lastBefore(time: number): Leg | undefined {
    let leg: Leg | undefined = this.#last
    while (leg && leg.start >= time) leg = leg.previous
    return leg
  }
}

/** Takes channels to `time`, or under reduced motion to their targets. Says whether all are at rest. */
export function advanceAll(
  channels: readonly Channel[],
  time: number,
  reducedMotion: boolean,
): boolean {
  let isResting = true
  for (const channel of channels) {
    if (reducedMotion) channel.hold(channel.target)
    else channel.advance(time)
    if (!channel.isHeld) isResting = false
  }
  return isResting
}
