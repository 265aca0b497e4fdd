import type { Clock } from '@pipkit/physics-core'

/** Calls back on each frame of a clock, with the seconds since the last, for as long as it is awake. */
export class Ticker {
  private unsubscribe?: () => void
  private clock?: Clock
  private before = 0

  constructor(private readonly onTick: (seconds: number) => void) {}

  wake({ clock, paused }: { clock: Clock; paused: boolean }): void {
    if (this.unsubscribe || paused) return
    this.clock = clock
    this.restart()
    this.unsubscribe = clock.subscribe((now) => {
      const seconds = now - this.before
      this.before = now
      this.onTick(seconds)
    })
  }

  /** Drops the time that has passed since the last call. */
  restart(): void {
    this.before = this.clock?.now() ?? 0
  }

  sleep(): void {
    this.unsubscribe?.()
    this.unsubscribe = undefined
  }
}
