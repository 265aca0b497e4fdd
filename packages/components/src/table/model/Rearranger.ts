import { isPlaying, type RunnerHost } from './RunnerState'
import { Ticker } from './Ticker'

/** Plays what moves on a table apart from a throw: dice at rest that come, go or glide, and the camera. */
export class Rearranger {
  private readonly ticker = new Ticker((seconds) => this.tick(seconds))

  constructor(private readonly host: RunnerHost) {}

  /** A shared table plays these itself. */
  get isMoving(): boolean {
    const { table, time, getState } = this.host
    if (getState().name === 'sharing') return false
    return table.isRearrangingAt(time.now) || table.contents.isRevealingAt(time.now)
  }

  /** Shows a change: by degrees, if anybody is there to see it. */
  follow(): void {
    const { table, getSettings, getState, onChange } = this.host
    const settings = getSettings()
    const { name } = getState()
    const isStill = settings.reducedMotion || settings.paused
    const isAtOnce = name === 'detached' || (name === 'resting' && isStill)
    if (this.isMoving && isAtOnce) table.finish()
    else if (this.isMoving) this.ticker.wake(settings)
    onChange()
  }

  /** Goes on at the pace of new settings. */
  changePace(): void {
    const { getSettings, getState } = this.host
    this.ticker.sleep()
    if (getState().name !== 'detached' && this.isMoving) this.ticker.wake(getSettings())
  }

  /** Takes over the time from a throw, which may have moved it on in this frame already. */
  takeOverTime(): void {
    this.ticker.restart()
  }

  stop(): void {
    this.ticker.sleep()
  }

  private tick(seconds: number): void {
    const { time, getState, onChange } = this.host
    const movesTime = !isPlaying(getState())
    if (movesTime) time.pass(seconds)
    if (!this.isMoving) this.ticker.sleep()
    if (movesTime) onChange()
  }
}
