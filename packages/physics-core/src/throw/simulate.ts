import { DiceError } from '../DiceError'
import { multiply, type Quaternion } from '../math/quaternion'
import type { Roll } from '../roll/Roll'
import { turnLabels } from '../solids/reading'
import { solids } from '../solids/solids'
import { solidsFor } from '../solids/solidsFor'
import type { BodyStart } from '../solver/Body'
import { createWorld } from '../solver/World'
import { launch } from './launch'
import { motionRandom } from './motionRandom'
import { type Physics, resolvePhysics } from './Physics'
import { type Recording, runToRest } from './runToRest'
import { checkSide, type Side } from './Side'
import { createTracks } from './Track'
import type { DieBody, Pose, Trajectory, Tray } from './Trajectory'
import { checkTray, defaultTray } from './tray'

export interface SimulateOptions {
  /** The floor's size in d6 edges. By default it grows with the number of dice. */
  tray?: Tray
  physics?: Physics
  /**
   * The side that dice are thrown from; near is +z. With `'both'` they come from the left and the
   * right in turn, at each other. A roll's flick wins over it. By default they go along the tray.
   */
  from?: Side
}

const MOST_BODIES = 500
/** Later rerolls and explosions all land in the last throw, so that a roll is never minutes long. */
const MOST_THROWS = 8
/** Seconds between one throw coming to rest and the next, for the eye to see what caused it. */
const PAUSE = 0.45
const STILL: Pick<BodyStart, 'velocity' | 'spin'> = { velocity: [0, 0, 0], spin: [0, 0, 0] }
const UNTURNED: Quaternion = [0, 0, 0, 1]

function listBodies(roll: Roll): DieBody[] {
  const bodies: DieBody[] = []
  for (const [index, die] of roll.dice.entries()) {
    const solids = solidsFor(die, roll)
    if (bodies.length + solids.length > MOST_BODIES) break
    for (const { shape, face, labels } of solids) {
      bodies.push({ shape, face, labels, die: index, thrownAt: null, settledAt: 0 })
    }
  }
  return bodies
}

/** Where each body lies at the end of the roll before, if it stayed on the table. */
function lyingPoses(roll: Roll, bodies: DieBody[], before?: Trajectory): (Pose | undefined)[] {
  return bodies.map(({ die }, body) => {
    const first = before?.bodies.findIndex((old) => old.die === roll.dice[die].from) ?? -1
    const second = bodies[body - 1]?.die === die ? 1 : 0
    return first < 0 ? undefined : before?.poseAt(first + second, Infinity)
  })
}

function chooseTray(count: number, asked?: Tray, before?: Trajectory): Tray {
  if (asked) return checkTray(asked, count)
  const usual = defaultTray(count)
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
  checkSide(options.from)
  const { seed, flick, previous } = roll.throw
  const bodies = listBodies(roll)
  const before = previous && (yield* simulateInSteps(previous, options))
  const tray = chooseTray(bodies.length, options.tray, before)
  const physics = resolvePhysics(options.physics ?? {}, tray)
  const random = motionRandom(seed)

  const lying = lyingPoses(roll, bodies, before)
  const throwOf = bodies.map(({ die }, body) =>
    lying[body] ? -1 : Math.min(roll.dice[die].wave, MOST_THROWS - 1),
  )
  const tracks = createTracks(lying)
  const recording: Recording = { tray, tracks, impacts: [], nudges: [], step: 0 }
  let dt = 1

  for (let wave = 0; wave < MOST_THROWS; wave++) {
    const ids = [...bodies.keys()].filter((body) => throwOf[body] <= wave)
    const thrown = ids.filter((body) => throwOf[body] === wave)
    if (thrown.length === 0) continue
    const launches = launch(random, thrown.length, tray, physics, flick ?? options.from)
    yield
    const starts = ids.map((body): BodyStart => {
      const { shape } = bodies[body]
      const launched = throwOf[body] === wave ? launches.shift() : undefined
      const { position, quaternion } = launched ?? tracks[body].poseAt(Infinity)
      const { velocity, spin } = launched ?? STILL
      const mass = physics.massOf(shape)
      return { shape, mass, position, quaternion, velocity, spin, fixed: !launched }
    })
    const world = createWorld(starts, { ...tray, ...physics })
    dt = world.dt
    if (recording.step > 0) recording.step += Math.round(PAUSE / dt)
    const thrownAt = recording.step * dt
    yield* runToRest(world, ids, random, recording)
    for (const body of thrown) {
      bodies[body].thrownAt = thrownAt
      bodies[body].settledAt = recording.step * dt
    }
  }

  const turns: Quaternion[] = []
  for (const [body, { shape, face }] of bodies.entries()) {
    const landed = tracks[body].poseAt(Infinity).quaternion
    turns.push(lying[body] ? UNTURNED : turnLabels(solids[shape], face, landed))
    yield
  }
  const duration = recording.step * dt
  return {
    duration,
    tray,
    bodies,
    impacts: recording.impacts,
    nudges: recording.nudges,
    omitted: roll.dice.length - 1 - (bodies.at(-1)?.die ?? -1),
    poseAt(body, time) {
      if (!tracks[body])
        throw new RangeError(`There is no body ${body}; there are ${tracks.length}.`)
      if (Number.isNaN(time + 0)) throw new RangeError(`time must be a number, but is ${time}.`)
      const pose = tracks[body].poseAt(time >= duration ? Infinity : time / dt)
      pose.quaternion = multiply(pose.quaternion, turns[body])
      return pose
    },
  }
}

/**
 * Works out the whole throw for a roll: the dice tumble to rest and show the roll's values.
 * The same roll and options give the same trajectory, to the bit, in every JavaScript engine.
 */
export function simulate(roll: Roll, options?: SimulateOptions): Trajectory {
  const steps = simulateInSteps(roll, options)
  for (;;) {
    const { done, value } = steps.next()
    if (done) return value
  }
}
