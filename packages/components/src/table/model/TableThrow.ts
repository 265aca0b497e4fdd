import type { DieBody, Impact, Pose, Roll, Trajectory } from '@pipkit/physics-core'
import {
  add,
  addScaled,
  ENTRY,
  INSTANT,
  invert,
  lerp,
  multiply,
  slerp,
  smoothstep,
  subtract,
  traceBack,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { EffectRun } from './effect'
import type { Placement } from './Frame'
import type { ThrowLook } from './look'

/** One roll on the table. A throw's own time is 0 at its release, as its trajectory's is. */
export interface TableThrow {
  readonly id: number
  roll: Roll
  trajectory: Trajectory
  /** The trajectory's bodies, with the labels that are drawn. */
  bodies: readonly DieBody[]
  look: ThrowLook
  /** The table's time at the release; −Infinity for dice that simply lie there. */
  start: number
  /** The table's time at which it appeared, if that was after its dice should have come in. */
  lateAt?: number
  /** Seconds before the release in which its dice come in. */
  readonly lead: number
  readonly effects: EffectRun[]
  /** The effects that greet its values when they are revealed, between these times of the table. */
  reveal?: { effects: EffectRun[]; start: number; end: number }
  /** For each body that was already on the table, lying or in the hand: where it was. */
  readonly inherited: (Placement | undefined)[]
}

/** After `from`, and up to and including `to`. */
export interface TimeSpan {
  from: number
  to: number
}

/** Seconds in which dice fade away. They have all but gone when the next come into view. */
export const EXIT = 0.2
/** Thrown dice fade in from these seconds before their release, and take so long over it. */
const FADE_IN = { before: 0.12, seconds: 0.12 }
/** Dice that are not thrown wait these seconds for others to leave, then are set down from this height. */
const SET_DOWN = { wait: 0.12, height: 0.5 }
/** Seconds in which dice that were in the hand join their recorded throw. */
const HANDOVER = 0.2
/** The marks of the result come in over the last moments of a throw, so that rest needs no frame. */
const REVEAL = 0.25
/** Impacts further in the past than this were skipped over, by a hidden tab say, and stay silent. */
const STALE_IMPACT = 0.25

/** Each different label has to be drawn and kept. 500 dice of one kind need fewer than this. */
const MOST_LABELS = 600

/** If the bodies have too many different labels to draw, each carries its result on every face. */
export function boundLabels(bodies: readonly DieBody[]): readonly DieBody[] {
  const different = new Set(bodies.flatMap(({ labels }) => labels))
  if (different.size <= MOST_LABELS) return bodies
  return bodies.map((body) => ({
    ...body,
    labels: body.labels.map(() => body.labels[body.face - 1]),
  }))
}

/** The seconds that some effects need after the dice rest. */
export const tailOf = (effects: EffectRun[]): number =>
  Math.max(0, ...effects.map(({ tail = 0 }) => tail))

/** When the throw's dice rest and its last effect has faded, in its own time. */
export const endOf = ({ trajectory, effects }: TableThrow): number =>
  trajectory.duration + tailOf(effects)

/** The table's time just before a throw shows. Until then it gives the last dice time to leave. */
export const firstSeenAt = ({ start, lead }: TableThrow): number =>
  start - (lead > ENTRY ? lead : Math.min(FADE_IN.before, lead)) - INSTANT

/** A die at a share of its opacity, and perhaps moved. With none left, it is not there. */
export function faded(
  placement: Placement,
  { share, move = [0, 0, 0] }: { share: number; move?: Vector },
): Placement {
  const { position, size, opacity } = placement
  return {
    ...placement,
    position: add(position, move),
    size: share > 0 ? size : 0,
    opacity: opacity * share,
  }
}

/** A die that is not thrown in, `age` seconds after it was put on the table. */
export function appearing(placement: Placement, age: number): Placement {
  const share = smoothstep(SET_DOWN.wait, ENTRY, age)
  if (share === 1) return placement
  return faded(placement, { share, move: [0, SET_DOWN.height * (1 - share), 0] })
}

/** The effects that have something to show at a moment of the throw's own time. */
export const effectsAt = (thrown: TableThrow, time: number): EffectRun[] =>
  time >= -thrown.lead && time < endOf(thrown) ? thrown.effects : []

/** Tells the throw's effects of the impacts in a span of its own time, and returns the dice's own. */
export function playImpacts({ trajectory, effects }: TableThrow, span: TimeSpan): Impact[] {
  const isInSpan = ({ time }: Impact): boolean => time > span.from && time <= span.to
  const impacts = trajectory.impacts.filter(isInSpan)
  const rattles = effects.flatMap((effect) => effect.rattles ?? []).filter(isInSpan)
  for (const impact of [...rattles, ...impacts]) {
    if (span.to - impact.time > STALE_IMPACT) continue
    for (const effect of effects) effect.onImpact?.(impact)
  }
  return impacts
}

/** Where each of a throw's bodies is drawn, at a moment of its own time. */
export function placeBodies(thrown: TableThrow, time: number): Placement[] {
  const placements = thrown.trajectory.bodies.map((_, body) => placeBody(thrown, body, time))
  for (const effect of effectsAt(thrown, time)) effect.move?.(placements, time)
  return placements
}

function placeBody(thrown: TableThrow, body: number, time: number): Placement {
  const { trajectory, lead } = thrown
  const { thrownAt } = trajectory.bodies[body]
  const inherited = thrown.inherited[body]
  const recorded = recordedPlacement(thrown, body, time)
  if (thrownAt === null) {
    return inherited ? recorded : appearing(recorded, time + lead)
  }
  if (inherited) return leavingHand(recorded, inherited, trajectory.poseAt(body, 0), time)

  const sinceThrown = time - thrownAt
  const before = thrownAt === 0 ? Math.min(FADE_IN.before, lead) : FADE_IN.before
  const share = smoothstep(0, FADE_IN.seconds, sinceThrown + before)
  const shown = share === 1 ? recorded : faded(recorded, { share })
  if (sinceThrown >= 0 || sinceThrown < -ENTRY) return shown

  const next = trajectory.poseAt(body, thrownAt + INSTANT)
  return {
    ...shown,
    position: traceBack(recorded.position, next.position, sinceThrown),
    quaternion: slerp(recorded.quaternion, next.quaternion, sinceThrown / INSTANT),
  }
}

/** A body where the trajectory has it, with the marks of the result as far as they show. */
function recordedPlacement(thrown: TableThrow, body: number, time: number): Placement {
  const { trajectory, roll, inherited } = thrown
  const { die, thrownAt, settledAt } = trajectory.bodies[body]
  const { position, quaternion } = trajectory.poseAt(body, time)
  const { kept, rerolled } = roll.dice[die]
  const finalDim = kept ? 0 : 1
  const decided = smoothstep(trajectory.duration - REVEAL, trajectory.duration, time)
  if (thrownAt === null) {
    const dim = lerp(inherited[body]?.dim ?? 0, finalDim, decided)
    return { position, quaternion, size: 1, opacity: 1, settled: 1, dim }
  }
  const settled = smoothstep(settledAt - REVEAL, settledAt, time)
  // A rerolled die dims as it lands; which dice are dropped is known only at the end.
  const dim = finalDim * (rerolled ? settled : decided)
  return { position, quaternion, size: 1, opacity: 1, settled, dim }
}

/** The difference at the release is what fades. Chasing the spinning die could flip direction. */
function leavingHand(recorded: Placement, inHand: Pose, release: Pose, time: number): Placement {
  const joined = smoothstep(0, HANDOVER, time)
  const turned = slerp(inHand.quaternion, release.quaternion, joined)
  return {
    ...recorded,
    position: addScaled(recorded.position, subtract(inHand.position, release.position), 1 - joined),
    quaternion: multiply(recorded.quaternion, multiply(invert(release.quaternion), turned)),
  }
}
