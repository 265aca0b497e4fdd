import { arenaOf } from '../arena/tray'
import { fail } from '../DiceError'
import { MAX_EARLIER_ROLLS } from '../roll/chain'
import { isFlick } from '../roll/options'
import type { Roll } from '../roll/Roll'
import { solids } from '../solids/solids'
import { type Layout, layOutChain } from './layout'
import { checkSimulateOptions, resolvePhysics, type SimulateOptions } from './options'
import { type PlannedBody, recordThrows } from './recordThrows'
import type { Trajectory } from './Trajectory'

function checkRoll(roll: Roll): Roll {
  const { seed, flick } = roll?.throw ?? {}
  if (!Array.isArray(roll?.dice) || !Number.isInteger(seed) || (flick && !isFlick(flick))) {
    fail('invalid-roll', 'simulate() takes a Roll, from roll() or parseRoll().')
  }
  return roll
}

/** The roll and those before it, oldest first. It goes no further back than a valid chain can. */
function chainOf(roll: Roll): Roll[] {
  const chain = [checkRoll(roll)]
  while (chain[0].throw.previous && chain.length <= MAX_EARLIER_ROLLS) {
    chain.unshift(checkRoll(chain[0].throw.previous))
  }
  return chain
}

/** Throws the dice of a layout, among those that `before` left lying. */
function* simulateLayout(
  { roll, tray, parts }: Layout,
  options: SimulateOptions,
  before?: Trajectory,
): Generator<void, Trajectory> {
  const planned = parts.map(
    ({ shape, face, die, lyingAs }): PlannedBody => ({
      solid: solids[shape],
      face,
      wave: roll.dice[die].wave,
      lying: lyingAs === undefined ? undefined : before?.poseAt(lyingAs, Infinity),
    }),
  )
  const { duration, timings, impacts, nudges, poseAt } = yield* recordThrows({
    bodies: planned,
    arena: arenaOf(tray),
    physics: resolvePhysics(options.physics ?? {}, tray),
    aim: roll.throw.flick ?? options.from,
    seed: roll.throw.seed,
  })
  const bodies = parts.map(({ shape, face, labels, die }, body) => {
    const { thrownAt, settledAt } = timings[body]
    return { shape, face, labels, die, thrownAt, settledAt }
  })
  const diceShown = new Set(parts.map((part) => part.die)).size
  return { duration, tray, bodies, impacts, nudges, omitted: roll.dice.length - diceShown, poseAt }
}

/** Simulates each layout among the dice that the one before left, and gives the last throw. */
function* simulateInTurn(
  [first, ...later]: Layout[],
  options: SimulateOptions,
): Generator<void, Trajectory> {
  let trajectory = yield* simulateLayout(first, options)
  for (const layout of later) trajectory = yield* simulateLayout(layout, options, trajectory)
  return trajectory
}

/** `simulate` as a generator that yields after each small piece of work, such as a step. */
export function* simulateInSteps(
  roll: Roll,
  options: SimulateOptions = {},
): Generator<void, Trajectory> {
  const checked = checkSimulateOptions(options)
  return yield* simulateInTurn(yield* layOutChain(chainOf(roll), checked.tray), checked)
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

/** Equal for two lists of layouts only if they end in the same throw. A roll holds its own chain. */
function keyOf(layouts: Layout[], options: SimulateOptions): string {
  return JSON.stringify([layouts.length, layouts.at(-1)?.roll, options])
}

/** Remembers its last throw, so that a reroll need not simulate the whole turn again. */
export class Simulator {
  private last?: { key: string; trajectory: Trajectory };

  /** Gives the same trajectory as the function of this name. */
  *simulateInSteps(roll: Roll, options: SimulateOptions = {}): Generator<void, Trajectory> {
    const checked = checkSimulateOptions(options)
    const layouts = yield* layOutChain(chainOf(roll), checked.tray)
    const { last } = this
    const trajectory =
      last?.key === keyOf(layouts.slice(0, -1), checked)
        ? yield* simulateLayout(layouts[layouts.length - 1], checked, last.trajectory)
        : yield* simulateInTurn(layouts, checked)
    this.last = { key: keyOf(layouts, checked), trajectory }
    return trajectory
  }
}
