import {
  addDice,
  DiceError,
  parseRoll,
  type Roll,
  type RollOptions,
  removeDice,
  reroll,
  roll,
} from '@pipkit/physics-core'
import type { ThrowOptions, UseDiceOptions } from './DiceController'

/** The arguments of `useDice`. */
export interface DiceSettings extends UseDiceOptions {
  notation: string
}

/** What lies on the table when a request's turn comes. */
export interface Lying {
  roll: Roll | null
  held: readonly number[]
}

/** A call of `roll`, `reroll` or the like, whose roll is not made until its turn comes. */
export interface RollRequest {
  /** Plain data, alike for two calls that ask for the same thing. */
  call: object
  make(lying: Lying): Roll | Promise<Roll>
}

/** Turns calls into requests, and gives their rolls the seeds of the sequence. */
export interface Requests {
  roll(notation: string, options?: ThrowOptions): RollRequest
  play(json: Roll | string): RollRequest
  reroll(options?: ThrowOptions): RollRequest
  add(notation: string, options?: ThrowOptions): RollRequest
  remove(indices: number[]): RollRequest
  /** Values that are being waited for will make no roll, and so use up no seed. */
  cancelLateValues(): void
  restartSeeds(): void
}

/** `ThrowOptions`, once its values are there. */
type KnownOptions = Pick<RollOptions, 'seed' | 'values' | 'flick'>
type Values = NonNullable<RollOptions['values']>

function isLate(values: ThrowOptions['values']): values is PromiseLike<Values> {
  return typeof values === 'object' && values !== null && 'then' in values
}

/** Takes a promise's rejection as handled. Whoever else waits for it still sees the rejection. */
export function markHandled(promise: Promise<unknown>): void {
  promise.catch(() => {})
}

export function createRequests(getSettings: () => DiceSettings): Requests {
  let sequence = { seed: getSettings().seed, count: 0 }
  let cancellations = 0

  /** Gives `make` the next seed of the sequence. A roll that is refused does not use one up. */
  function withNextSeed(options: KnownOptions, make: (options: KnownOptions) => Roll): Roll {
    const { seed } = getSettings()
    if (options.seed !== undefined || seed === undefined) return make(options)
    if (seed !== sequence.seed) sequence = { seed, count: 0 }
    const nextSeed = sequence.count === 0 ? seed : `${seed}/${sequence.count}`
    const made = make({ ...options, seed: nextSeed })
    sequence.count++
    return made
  }

  /** A request that throws dice, whose values may have to be waited for. */
  function throwing(
    call: { action: string; notation?: string },
    options: ThrowOptions | undefined,
    make: (options: KnownOptions, lying: Lying) => Roll,
  ): RollRequest {
    const { values, ...others } = options ?? {}
    const makeWith = (known: Values | undefined, lying: Lying): Roll =>
      withNextSeed({ ...others, values: known }, (seeded) => make(seeded, lying))
    if (!isLate(values)) {
      return {
        call: { ...call, options: others, values },
        make: (lying) => makeWith(values, lying),
      }
    }

    const lateValues = Promise.resolve(values)
    // A failure is reported in the roll's turn, which may come well after it happened.
    markHandled(lateValues)
    return {
      call: { ...call, options: others, values: 'late' },
      make(lying) {
        const cancellationsBefore = cancellations
        return lateValues.then((answer) => {
          if (cancellations !== cancellationsBefore) throw cancelledError()
          // A server that answers with nothing must not get random dice in place of its own.
          return makeWith(answer ?? [], lying)
        })
      },
    }
  }

  function rollNew(notation: string, options: KnownOptions): Roll {
    const { faces, inclusive } = getSettings()
    return roll(notation, { faces, inclusive, ...options })
  }

  return {
    roll: (notation, options) =>
      throwing({ action: 'roll', notation }, options, (known) => rollNew(notation, known)),
    play: (json) => ({ call: { action: 'play', json }, make: () => parseRoll(json) }),
    reroll: (options) =>
      throwing({ action: 'reroll' }, options, (known, lying) => {
        if (!lying.roll) return rollNew(getSettings().notation, known)
        return reroll(lying.roll, { ...known, hold: lying.held })
      }),
    add: (notation, options) =>
      throwing({ action: 'add', notation }, options, (known, lying) => {
        if (!lying.roll) return rollNew(notation, known)
        return addDice(lying.roll, notation, { faces: getSettings().faces, ...known })
      }),
    remove: (indices) => ({
      call: { action: 'remove', indices },
      make(lying) {
        if (lying.roll) return removeDice(lying.roll, indices)
        throw new DiceError('operation', 'There are no dice on the table to remove.')
      },
    }),
    cancelLateValues() {
      cancellations++
    },
    restartSeeds() {
      sequence.count = 0
    },
  }
}

export const cancelledError = (): DiceError =>
  new DiceError('cancelled', 'The table was cleared before the values arrived.')

function isAlike(a: unknown, b: unknown): boolean {
  const areObjects = typeof a === 'object' && typeof b === 'object' && a !== null && b !== null
  if (!areObjects) return Object.is(a, b)
  const entries = Object.entries(a)
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([name, value]) => isAlike(value, Reflect.get(b, name)))
  )
}

export const asksTheSame = (a: RollRequest, b: RollRequest): boolean => isAlike(a.call, b.call)
