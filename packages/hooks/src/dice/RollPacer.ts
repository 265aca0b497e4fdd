/** React gives up after 50 commits in a row that each cause another, and a roll can cause two. */
const MOST_TURNS_A_TASK = 20

/** Taken on loading, so that a test's fake timers do not hold rolls up. */
const startTimer = globalThis.setTimeout

/**
 * With reduced motion or no view, a roll takes only a microtask. A long queue, or an `onResult` that
 * rolls again, would then never let the page draw. This has such a run wait for a timer now and then.
 */
export class RollPacer {
  /** The microtasks that have left a new roll under way, since the timer last fired. */
  private turns = 0
  /** Rolls that start with no microtask between them are one turn, as on a test's manual clock. */
  private isInTurn = false

  constructor(private readonly queue: { isRolling(): boolean; resume(): void }) {}

  /** Notes that a roll starts, or returns false if it must wait for `resume`. */
  tryStart(): boolean {
    if (this.isInTurn) return true
    if (this.turns >= MOST_TURNS_A_TASK) return false
    this.isInTurn = true
    queueMicrotask(() => this.endTurn())
    return true
  }

  private endTurn(): void {
    this.isInTurn = false
    // A roll that is over already, as when a test has stepped its clock, sets off no microtasks.
    if (!this.queue.isRolling()) return
    if (this.turns === 0) {
      startTimer(() => {
        this.turns = 0
        this.queue.resume()
      })
    }
    this.turns++
  }
}
