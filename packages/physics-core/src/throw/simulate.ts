import { arenaOf, defaultTray, type Tray } from '../arena/tray'
import { DiceError } from '../DiceError'
import type { Roll } from '../roll/Roll'
import { roomFor } from '../solids/Solid'
import { solids } from '../solids/solids'
import { type LabelledSolid, solidsFor } from '../solids/solidsFor'
import { checkThrowSide, checkTray, resolvePhysics, type SimulateOptions } from './options'
import { type PlannedBody, recordThrows } from './recordThrows'
import type { Pose, Trajectory } from './Trajectory'

/** A solid that stands for a die, or for one digit of it. */
interface Part extends LabelledSolid {
  /** The die's index in the roll. */
  die: number
  /** 1 for the units of a die that takes two solids, and otherwise 0. */
  digit: number
}

const MOST_BODIES = 500

/** The solids of as many whole dice as a table takes. */
function listParts(roll: Roll): Part[] {
  const parts: Part[] = []
  for (const [index, die] of roll.dice.entries()) {
    const labelled = solidsFor(die, roll)
    if (parts.length + labelled.length > MOST_BODIES) break
    for (const [digit, { shape, face, labels }] of labelled.entries()) {
      parts.push({ shape, face, labels, die: index, digit })
    }
  }
  return parts
}

/** Where a part lies at the end of the roll before, if it stayed on the table. */
function lyingPose(roll: Roll, part: Part, before: Trajectory): Pose | undefined {
  const { from } = roll.dice[part.die]
  const first = before.bodies.findIndex((old) => old.die === from)
  return first < 0 ? undefined : before.poseAt(first + part.digit, Infinity)
}

function chooseTray(bodies: PlannedBody[], asked?: Tray, before?: Trajectory): Tray {
  const room = roomFor(bodies.map((body) => body.solid))
  if (asked) return checkTray(asked, bodies.length, room)
  const usual = defaultTray(bodies.length, room)
  // It never shrinks around dice that are lying in it.
  return before && before.tray.width > usual.width ? before.tray : usual
}

/** `simulate` as a generator that yields after each small piece of work, such as a step. */
export function* simulateInSteps(
  roll: Roll,
  options: SimulateOptions = {},
): Generator<void, Trajectory> {
  if (!Array.isArray(roll?.dice) || !Number.isInteger(roll.throw?.seed)) {
    throw new DiceError('invalid-roll', 'simulate() takes a Roll, from roll() or parseRoll().')
  }
  checkThrowSide(options.from)
  const { seed, flick, previous } = roll.throw
  const parts = listParts(roll)
  const before = previous ? yield* simulateInSteps(previous, options) : undefined
  const planned = parts.map(
    (part): PlannedBody => ({
      solid: solids[part.shape],
      face: part.face,
      wave: roll.dice[part.die].wave,
      lying: before && lyingPose(roll, part, before),
    }),
  )
  const tray = chooseTray(planned, options.tray, before)

  const { duration, timings, impacts, nudges, poseAt } = yield* recordThrows({
    bodies: planned,
    arena: arenaOf(tray),
    physics: resolvePhysics(options.physics ?? {}, tray),
    aim: flick ?? options.from,
    seed,
  })
  const bodies = parts.map(({ shape, face, labels, die }, body) => {
    const { thrownAt, settledAt } = timings[body]
    return { shape, face, labels, die, thrownAt, settledAt }
  })
  const diceShown = new Set(parts.map((part) => part.die)).size
  return { duration, tray, bodies, impacts, nudges, omitted: roll.dice.length - diceShown, poseAt }
}

/**
 * Works out the whole throw for a roll: the dice tumble to rest and show the roll's values.
 * The same roll and options give the same trajectory, to the bit, in every JavaScript engine.
 */
export function simulate(roll: Roll, options?: SimulateOptions): Trajectory {
  const steps = simulateInSteps(roll, options)
  let next = steps.next()
  while (!next.done) next = steps.next()
  return next.value
}
