/** A throw waits this many seconds at most for its renderer to load, so as not to be missed. */
export const RENDERER_WAIT = 1.5

/** A table's own time, which runs only while something moves, and waits a little for a renderer. */
export class TableTime {
  now = 0
  /** Seconds that a throw may still wait. */
  private patience = RENDERER_WAIT

  renewPatience(): void {
    this.patience = RENDERER_WAIT
  }

  pass(seconds: number): void {
    this.now += seconds
  }

  /** In seconds when nothing can be drawn, it goes to `firstSeenAt`, and stands while its patience lasts. */
  passUnseen(seconds: number, firstSeenAt = this.now): void {
    const waited = Math.min(seconds, this.patience)
    this.patience -= waited
    this.now = Math.max(this.now, firstSeenAt) + seconds - waited
  }
}
