/** React gives up after 50 commits in a row that each cause another, and a roll can cause two. */
const MOST_TURNS_A_TASK = 20

/** Taken on loading, so that a test's fake timers do not hold rolls up. */
const startTimer = globalThis.setTimeout

/**
 * With reduced motion or no view, a roll takes only a microtask. A long queue, or an `onResult` that
 * rolls again, would then never let the page draw. This has such a run wait for a timer now and then.
 */
export class RollPacer {
  /** The microtasks in which rolls have started, since the timer last fired. */
  private turns = 0
  /** Rolls that start with no microtask between them are one turn, as on a test's manual clock. */
  private isInTurn = false

  constructor(private readonly resume: () => void) {}

  /** Counts a roll as started, or returns false if it must wait for `resume`. */
  tryStart(): boolean {
    if (this.isInTurn) return true
    if (this.turns >= MOST_TURNS_A_TASK) return false
    if (this.turns === 0) {
      startTimer(() => {
        this.turns = 0
        this.resume()
      })
    }
    this.turns++
    this.isInTurn = true
    queueMicrotask(() => {
      this.isInTurn = false
    })
    return true
  }
}
