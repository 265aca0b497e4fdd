import {
  compose,
  cross,
  mix,
  offset,
  scaled,
  smoothstep,
  turnAbout,
  unit,
  type Vector,
} from '../../appearance/space'
import type { Attitude } from './Attitude'

export interface Drift {
  /** Moves on to a later time, in seconds. */
  at(seconds: number): Attitude
  kick(): void
}

const KICK_INTERVAL = 1.5
/** Radians a second: the spin that a kick aims for, and what is left of it in the end. */
const KICK_SPIN = 7.5
const IDLE_SPIN = 0.7
/** Rates a second at which a kick takes hold, and at which it dies away. */
const GRIP = 14
const DRAG = 2.2
/** After a stall, such as a hidden tab, it carries on from where it was. */
const LONGEST_STEP = 0.1

/** A die that turns in the air, kicked about a new axis at intervals. */
export function createDrift(start: Attitude): Drift {
  let { turn } = start
  let axis: Vector = [0, 0, 1]
  let spin: Vector = [0, 0, 0]
  let time = 0
  let kickedAt = 0

  function kick(): void {
    // Mostly level, so that other faces come up, and well away from the axis before.
    const side = unit(cross(axis, [0, 1, 0]))
    const level = offset(scaled(side, Math.random() < 0.5 ? 1 : -1), axis, Math.random() * 2 - 1)
    axis = unit([level[0], Math.random() - 0.5, level[2]])
    kickedAt = time
  }
  kick()

  return {
    kick,
    at(seconds) {
      const step = Math.min(LONGEST_STEP, seconds - time)
      time = seconds
      if (time - kickedAt >= KICK_INTERVAL) kick()
      const aim = scaled(axis, IDLE_SPIN + KICK_SPIN * Math.exp(-DRAG * (time - kickedAt)))
      spin = mix(spin, aim, 1 - Math.exp(-GRIP * step))
      const speed = Math.hypot(...spin)
      if (speed > 0) turn = compose(turnAbout(unit(spin), speed * step), turn)
      const risen = smoothstep(0, 0.6, time)
      const [lift, settled] = mix(
        [start.lift, start.settled],
        [0.42 + 0.12 * Math.sin(2.1 * time), 0],
        risen,
      )
      return { turn, lift, settled }
    },
  }
}
