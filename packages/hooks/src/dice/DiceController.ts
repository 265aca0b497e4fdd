import type { Flick, Roll, RollOptions } from '@pipkit/physics-core'

export interface ThrowOptions extends Pick<RollOptions, 'seed'> {
  /** Forces the dice that are thrown, in order. A promise is waited for, in its turn. */
  values?: RollOptions['values'] | PromiseLike<NonNullable<RollOptions['values']>>
  /** Aims the throw. It never affects values. */
  flick?: Flick
}

export interface UseDiceOptions extends Pick<RollOptions, 'faces' | 'inclusive'> {
  /**
   * Makes the whole sequence of rolls repeatable, and so predictable. The first roll uses `seed`,
   * the next `${seed}/1`, and so on. Another seed starts again.
   */
  seed?: string | number
  /** A roll that is on the table from the start, such as one saved before a reload. */
  initialRoll?: Roll | null
  /** How many results `history` keeps. Default 100. */
  historyLimit?: number
  /** Called with each result, when the dice rest. */
  onResult?: (roll: Roll) => void
  /** Called when a roll is refused, or its values fail to arrive. The last result stays. */
  onError?: (error: Error) => void
}

/** The part of a `DiceController` that changes. */
export interface DiceState {
  status: 'idle' | 'rolling' | 'settled'
  /** The last roll that came to rest. */
  result: Roll | null
  /** The roll on the table, in the air or at rest. It gives the outcome away early. */
  current: Roll | null
  /** Results, oldest first. */
  history: readonly Roll[]
  /** Indices into `current.dice` of the dice that `reroll` leaves lying. */
  held: readonly number[]
  /** Why the last operation failed, until the next one starts. */
  error: Error | null
}

/** Operations wait their turn, and their promises settle in order. The functions never change. */
export interface DiceActions {
  /** Throws new dice, and resolves with the roll when they rest. */
  roll(notation?: string, options?: ThrowOptions): Promise<Roll>
  roll(options: ThrowOptions): Promise<Roll>
  /** Shows a roll made elsewhere, given as JSON text or an object. It is validated first. */
  play(roll: Roll | string): Promise<Roll>
  /** Throws the dice that are not held. With nothing on the table, it rolls. */
  reroll(options?: ThrowOptions): Promise<Roll>
  /** Throws more dice among those that lie there. */
  add(notation: string, options?: ThrowOptions): Promise<Roll>
  /** Takes dice off the table, by their indices in `result.dice`. */
  remove(...indices: number[]): Promise<Roll>
  hold(...indices: number[]): void
  /** Releases the given dice, or all of them. */
  release(...indices: number[]): void
  /** Holds a die that is free, or releases one that is held. */
  toggle(index: number): void
  /** Empties the table. Rolls under way resolve at once, unseen and with no callback. */
  clear(): void
  /** `clear`, and also forgets the history and starts a seeded sequence again. */
  reset(): void
}

/**
 * Something that draws the dice. A roll settles once every connected view has shown it. What a view
 * throws is reported, and the roll goes on without it.
 */
export interface DiceView {
  /**
   * Animates a roll, then calls `done`; or calls it with an error to refuse the roll. `queued` says
   * that the roll follows straight on another's result, which a view may leave on show for a moment.
   */
  animate(roll: Roll, done: (error?: unknown) => void, queued: boolean): void
  /** Drops any animation and shows a roll at rest, or nothing. */
  show(roll: Roll | null): void
  onResult?(roll: Roll): void
  onError?(error: Error): void
  /** It displays `error`, so a refused roll's promise need not be caught. */
  showsErrors?: boolean
}

/** What `useDice` returns. Give it to `<DiceTable>`, `<DiceScene>` or `<Dice>` to draw it. */
export interface DiceController extends DiceState, DiceActions {
  /** What `roll()` throws when it is given no notation. */
  notation: string
  /** The custom faces that its rolls may use. */
  faces: RollOptions['faces']
  /** For renderers of your own. Call it in a layout effect; it returns the clean-up. */
  connect(view: DiceView): () => void
}
