import type { LabelledSolid, SolidName } from '@pipkit/physics-core'
import {
  addScaled,
  cross,
  length,
  lerp,
  mix,
  multiply,
  normalize,
  type Quaternion,
  scale,
  slerp,
  smoothstep,
  turnAbout,
  type Vector,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../../appearance/appearances'
import { type Flight, progressOf } from '../flight'
import { restingTurn } from '../picture'

/** How an inline die is held in one frame. */
export interface Attitude {
  turn: Quaternion
  /** Its height above the page: 0 at rest, and about 1 at the top of a hop. */
  lift: number
  /** 1 at rest, where the result stands out, and 0 in the air. */
  settled: number
}

export function restingAttitude({
  shape,
  face,
}: Pick<LabelledSolid<SolidName>, 'shape' | 'face'>): Attitude {
  return { turn: restingTurn(shape, face, appearanceOf(shape).inline.lean), lift: 0, settled: 1 }
}

/** How a die's attitude changes while it is in the air. */
export interface Course {
  /** Seconds from its start. They never go back. */
  attitudeAt(seconds: number): Attitude
  /** Sends a floating die about another axis. */
  kick?(): void
}

// The times of a tumble are shares of its flight.

const HOPS = [
  { start: 0, end: 0.4 },
  { start: 0.4, end: 0.65 },
  { start: 0.65, end: 0.8 },
]
const FIRST_HOP_END = HOPS[0].end
const WHOLE_TURNS = 2
const TURNING_END = 0.86
const ROCKING_START = 0.7
/** In radians. */
const ROCKING_ANGLE = 0.3
/** By now, the last result has stopped standing out. */
const UNSETTLED = 0.1
/** While the new result comes to stand out. */
const SETTLING = { start: 0.7, end: 0.95 }

/** Each hop is a parabola. The first is 1 high, and heights go with the square of their time. */
function hopHeight(progress: number): number {
  const hop = HOPS.find(({ end }) => progress < end)
  if (!hop) return 0
  return (4 * (progress - hop.start) * (hop.end - progress)) / FIRST_HOP_END ** 2
}

/** At the end it tips a little past its face, and rocks back. */
function rockingAngle(progress: number): number {
  const phase = (Math.PI * Math.max(0, progress - ROCKING_START)) / (1 - ROCKING_START)
  return ROCKING_ANGLE * Math.sin(phase) ** 2 * Math.sin(1.5 * phase)
}

/** A die that hops and spins about a random, nearly level axis, and comes to rest at `end`. */
export function createTumble(start: Attitude, end: Quaternion, flight: Flight): Course {
  const bearing = 2 * Math.PI * Math.random()
  const axis = normalize([Math.cos(bearing), 0.35, Math.sin(bearing)])
  return {
    attitudeAt(seconds) {
      const progress = progressOf(flight, seconds)
      const turned = 1 - Math.max(0, 1 - progress / TURNING_END) ** 1.9
      const spin = turnAbout(axis, 2 * Math.PI * WHOLE_TURNS * turned + rockingAngle(progress))
      // A die that was in the air already blends into its new course.
      const liftLeft = start.lift * (1 - smoothstep(0, FIRST_HOP_END, progress))
      const settledLeft = start.settled * (1 - smoothstep(0, UNSETTLED, progress))
      return {
        turn: multiply(spin, slerp(start.turn, end, turned)),
        lift: hopHeight(progress) + liftLeft,
        settled: settledLeft + smoothstep(SETTLING.start, SETTLING.end, progress),
      }
    },
  }
}

// The times of a drift are in seconds.

const KICK_INTERVAL = 1.5
/** Radians a second: the spin that a kick aims for, and what is left of it in the end. */
const KICK_SPIN = 7.5
const IDLE_SPIN = 0.7
/** Rates a second at which a kick takes hold, and at which it dies away. */
const GRIP = 14
const DRAG = 2.2
/** After a stall, such as a hidden tab, it carries on from where it was. */
const LONGEST_STEP = 0.1
const RISING_TIME = 0.6
/** It bobs about this lift, by this much, at this many radians a second. */
const BOB = { lift: 0.42, height: 0.12, rate: 2.1 }

/** Mostly level, so that other faces come up, and well away from the axis before. */
function nextAxis(axis: Vector): Vector {
  const aside = scale(normalize(cross(axis, [0, 1, 0])), Math.random() < 0.5 ? 1 : -1)
  const [x, , z] = addScaled(aside, axis, Math.random() * 2 - 1)
  return normalize([x, Math.random() - 0.5, z])
}

/** A die that turns in the air, kicked about a new axis at intervals. */
export function createDrift(start: Attitude): Course {
  let { turn } = start
  let axis = nextAxis([0, 0, 1])
  let spin: Vector = [0, 0, 0]
  let time = 0
  let kickedAt = 0

  function kick(): void {
    axis = nextAxis(axis)
    kickedAt = time
  }

  function attitudeAt(seconds: number): Attitude {
    const step = Math.min(LONGEST_STEP, seconds - time)
    time = seconds
    if (time - kickedAt >= KICK_INTERVAL) kick()

    const aim = scale(axis, IDLE_SPIN + KICK_SPIN * Math.exp(-DRAG * (time - kickedAt)))
    spin = mix(spin, aim, 1 - Math.exp(-GRIP * step))
    const speed = length(spin)
    if (speed > 0) turn = multiply(turnAbout(normalize(spin), speed * step), turn)

    const risen = smoothstep(0, RISING_TIME, time)
    const bobbing = BOB.lift + BOB.height * Math.sin(BOB.rate * time)
    return { turn, lift: lerp(start.lift, bobbing, risen), settled: lerp(start.settled, 0, risen) }
  }

  return { attitudeAt, kick }
}
