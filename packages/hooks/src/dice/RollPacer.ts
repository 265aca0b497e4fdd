/** React gives up after 50 commits in a row that each cause another, and a roll can cause two. */
const MOST_ROLLS_A_TASK = 20

/** Taken on loading, so that a test's fake timers do not hold rolls up. */
const startTimer = globalThis.setTimeout

/**
 * With reduced motion or no view, a roll takes no time. A long queue, or an `onResult` that rolls
 * again, would then never let the page draw. This has such a run pause for a timer now and then.
 */
export class RollPacer {
  private started = 0

  constructor(private readonly resume: () => void) {}

  /** Counts a roll as started, or returns false if it must wait for `resume`. */
  tryStart(): boolean {
    if (this.started >= MOST_ROLLS_A_TASK) return false
    if (this.started === 0) {
      startTimer(() => {
        this.started = 0
        this.resume()
      })
    }
    this.started++
    return true
  }
}
