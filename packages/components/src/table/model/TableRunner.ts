import { type Roll, roll as rollNotation, type Trajectory } from '@pipkit/physics-core'
import {
  callSafely,
  type Progress,
  revealOn,
  type SharedRoll,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { HeldDice } from './Aside'
import type { CameraOptions } from './CameraRig'
import type { Viewport } from './camera'
import type { EffectRun } from './effect'
import type { Frame } from './Frame'
import type { TableLook } from './look'
import { Playback } from './Playback'
import { type PlayRequest, Preparer } from './Preparer'
import type { QualitySettings } from './quality'
import { effectsOnReveal, type RunnerSettings } from './RunnerSettings'
import { isPlaying, leave, type RunnerState } from './RunnerState'
import { SharedThrows } from './SharedThrows'
import { Table } from './Table'
import { endOf, firstSeenAt, type TableThrow } from './TableThrow'
import { Ticker } from './Ticker'
import { isSameThrow } from './takeOver'

/** Seconds for which a result stays before a roll that was waiting sweeps it away. */
const DWELL = 0.45
/** A throw waits this many seconds at most for its renderer to load, so as not to be missed. */
export const RENDERER_WAIT = 1.5

/** Runs a table on a clock: it simulates rolls, plays them, and says when there is a new frame. */
export class TableRunner {
  readonly table: Table
  /** The table's time, which runs only while something moves. */
  time = 0
  /** False while a renderer is loading. */
  isRendererReady = false

  private state: RunnerState = { name: 'detached' }
  private readonly preparer = new Preparer(() => this.settings)
  /** Seconds that a throw may still wait for a renderer. */
  private patience = RENDERER_WAIT
  private readonly ticker = new Ticker((seconds) => this.tick(seconds))
  private readonly rearranger = new Ticker((seconds) => this.tickRearranging(seconds))
  private readonly listeners = new Set<() => void>()

  constructor(
    private settings: RunnerSettings,
    look: TableLook,
  ) {
    this.table = new Table(look)
  }

  /** True from the moment a roll is handed over until its dice rest. */
  get isBusy(): boolean {
    if (this.state.name === 'sharing') return this.state.shared.isBusy
    return this.state.name === 'throwing' || this.preparer.waitingRequest !== undefined
  }

  /** True while dice at rest are on their way to the row or another spot, come or go, or are revealed. */
  get isRearranging(): boolean {
    const { table, time } = this
    return !this.isSharing && (table.isRearrangingAt(time) || table.isRevealingAt(time))
  }

  /** True once concurrent rolls are on it. More can be thrown while it is busy. */
  get isSharing(): boolean {
    return this.state.name === 'sharing'
  }

  /** False until it has been told what to show, and after `detach`. */
  get isAttached(): boolean {
    return this.state.name !== 'detached'
  }

  frame(): Frame {
    const frame = this.table.frameAt(this.time)
    const effects = { ...frame.effects, nextShapes: this.settings.effectShapes }
    return { ...frame, effects, isPreparing: this.preparer.waitingRequest !== undefined }
  }

  /** Calls `onChange` whenever `frame()` would give something new. */
  subscribe = (onChange: () => void): (() => void) => {
    this.listeners.add(onChange)
    return () => this.listeners.delete(onChange)
  }

  configure(settings: RunnerSettings): void {
    const { clock, paused, reducedMotion } = this.settings
    this.settings = settings
    const keepsPace =
      clock === settings.clock &&
      paused === settings.paused &&
      reducedMotion === settings.reducedMotion
    if (keepsPace) return
    this.rearranger.sleep()
    if (this.isAttached && this.isRearranging) this.rearranger.wake(settings)
    if (!isPlaying(this.state)) return
    this.ticker.sleep()
    // This is called while React commits, which is no time for a result's callbacks.
    if (settings.reducedMotion) queueMicrotask(() => this.skipToEnd())
    else this.ticker.wake(this.settings)
  }

  restyle(look: TableLook): void {
    this.table.restyle(look)
    this.notify()
  }

  setQuality(quality: QualitySettings): void {
    this.table.quality = quality
    this.notify()
  }

  resize(viewport: Viewport): void {
    this.table.viewport = viewport
    this.followCamera()
  }

  setCamera(options: CameraOptions): void {
    this.table.rig.options = options
    this.table.arrange(this.time)
    this.followCamera()
  }

  /** Throws a roll, in place of whatever is on the table. */
  play(request: PlayRequest): void {
    this.preparer.prepare(request.roll, request).run({
      onReady: (trajectory) => this.startThrow(request, trajectory),
      onError: request.done,
    })
    if (this.preparer.isRunning) this.notify()
  }

  /** Drops any throw, and shows a roll at rest or an empty tray. Dice that lie there never jump. */
  show(given: Roll | null): void {
    const isWatched = this.isAttached && this.isRendererReady
    const wasAtRest = this.isAttached && !this.isBusy && !this.isSharing
    this.enter({ name: 'resting' })
    const roll = given ?? rollNotation('0d6', { seed: 0 })
    const lay = (trajectory?: Trajectory): void => {
      const isThere = wasAtRest && isSameThrow(roll, this.table.latest?.roll)
      if (trajectory && isThere) this.table.rearrange({ roll, trajectory }, this.time)
      else if (trajectory && isWatched) this.table.exchange({ roll, trajectory }, this.time)
      else this.table.lay(trajectory && { roll, trajectory })
      this.followRearranging()
    }
    const simulation = this.preparer.prepare(roll)
    // Settings that cannot show this roll are reported when something is rolled with them.
    simulation.run({ onReady: lay, onError: () => lay() })
    // Until its dice are ready, the table is drawn as it is.
    if (simulation.isRunning) this.notify()
  }

  /** Keeps a roll's held dice in a row beside the tray. With none given, there is no row. */
  setAside(held?: HeldDice): void {
    this.table.setAside(held, this.time)
    this.followRearranging()
  }

  /** Writes a roll's values on the blank dice that lie there. */
  reveal(roll: Roll): void {
    const { latest } = this.table
    if (!latest?.roll.concealed || this.preparer.isRunning) {
      this.show(roll)
      return
    }
    const trajectory = revealOn(latest.trajectory, roll, this.settings.simulation)
    const effects = effectsOnReveal({ roll, trajectory }, this.settings)
    this.table.relabel(latest, { roll, trajectory, effects }, this.time)
    this.followRearranging()
  }

  /** Shows concurrent rolls. Until there is one, what lies on the table stays. */
  share(rolls: readonly SharedRoll[], onProgress: (progress: Progress) => void): void {
    if (this.state.name !== 'sharing' && rolls.length > 0) {
      this.preparer.cancel()
      const shared = new SharedThrows(this.table, {
        getSettings: () => this.settings,
        getTime: () => this.time,
        onChange: () => {
          if (shared.needsFrames) this.ticker.wake(this.settings)
          else this.ticker.sleep()
          this.notify()
        },
      })
      this.enter({ name: 'sharing', shared })
    }
    if (this.state.name !== 'sharing') return
    if (!this.isBusy) this.patience = RENDERER_WAIT
    this.state.shared.show(rolls, onProgress)
  }

  /** Takes a throw that is at rest out of the picture and the way of others. Its result stays. */
  dismiss(thrown: TableThrow): void {
    if (this.state.name === 'sharing') this.state.shared.dismiss(thrown)
    this.table.throws = this.table.throws.filter((other) => other !== thrown)
    this.notify()
  }

  /** Starts the roll that is on its way again with new settings, unless it is in the air. */
  restart(): void {
    const { state } = this
    const { waitingRequest } = this.preparer
    if (state.name === 'sharing') state.shared.planAgain()
    else if (waitingRequest) this.play(waitingRequest)
    else if (state.name === 'throwing' && this.time < state.playing.thrown.start) {
      this.play(state.request)
    }
  }

  /** Lifts the dice that are not held towards `target`; with none, puts them back. */
  carry(target: Vector | undefined, held: readonly number[]): void {
    if (this.isBusy || this.isSharing) return
    if (target && this.state.name !== 'carrying') {
      const hand = this.table.pickUp(held)
      if (hand) this.enter({ name: 'carrying', hand })
    }
    if (this.state.name !== 'carrying') return
    const wasCarrying = this.table.isCarrying
    this.state.hand.target = target
    this.ticker.wake(this.settings)
    if (this.table.isCarrying === wasCarrying) return
    this.table.rig.follow(this.time)
    this.followCamera()
  }

  /** Stops all work, and calls nobody back. */
  detach(): void {
    this.preparer.cancel()
    this.rearranger.sleep()
    this.enter({ name: 'detached' })
  }

  private startThrow(request: PlayRequest, trajectory: Trajectory): void {
    const { roll, done, queued } = request
    const { reducedMotion, startEffects } = this.settings
    this.enter({ name: 'resting' })
    let effects: EffectRun[]
    try {
      const occasion = roll.throw.flick ? 'flick' : 'throw'
      effects = reducedMotion ? [] : startEffects({ roll, trajectory }, occasion)
    } catch (error) {
      done(error)
      return
    }
    const thrown = this.table.replace({ roll, trajectory, effects }, this.time, queued ? DWELL : 0)
    this.patience = RENDERER_WAIT
    this.enter({ name: 'throwing', playing: new Playback(thrown), request })
    if (reducedMotion) this.skipToEnd()
    else this.ticker.wake(this.settings)
  }

  private enter(state: RunnerState): void {
    leave(this.state)
    this.ticker.sleep()
    // The throw may have moved the time on in this frame already, so the count starts afresh.
    if (isPlaying(this.state)) this.rearranger.restart()
    this.state = state
  }

  private tick(seconds: number): void {
    const { state } = this
    if (state.name === 'carrying') {
      const isMoving = state.hand.follow(this.settings.reducedMotion ? Infinity : seconds)
      if (!isMoving && state.hand.target) this.ticker.sleep()
      else if (!isMoving) this.enter({ name: 'resting' })
      this.notify()
      return
    }
    // Nobody can miss the start of a throw, which shows nothing, so that need not wait.
    const unseen = state.name === 'throwing' ? firstSeenAt(state.playing.thrown) - this.time : 0
    const seen = Math.max(0, seconds - Math.max(0, unseen))
    const waited = this.isRendererReady ? 0 : Math.min(seen, this.patience)
    this.patience -= waited
    this.time += seconds - waited
    if (state.name === 'sharing') state.shared.advance()
    else if ('playing' in state) this.report(state.playing)
  }

  /** Shows a change among the dice at rest: by degrees, if anybody is there to see it. */
  private followRearranging(): void {
    const { reducedMotion, paused } = this.settings
    const isAtOnce =
      this.state.name === 'detached' || (this.state.name === 'resting' && (reducedMotion || paused))
    if (this.isRearranging && isAtOnce) this.table.finish()
    else if (this.isRearranging) this.rearranger.wake(this.settings)
    this.notify()
  }

  /** Has the camera make its move: by degrees, if the table's time can run. */
  private followCamera(): void {
    const { state, settings } = this
    if (settings.reducedMotion || settings.paused) this.table.rig.finish(this.time)
    if (state.name === 'sharing' && state.shared.needsFrames) this.ticker.wake(settings)
    this.followRearranging()
  }

  private tickRearranging(seconds: number): void {
    const movesTime = !isPlaying(this.state)
    if (movesTime) this.time += seconds
    if (!this.isRearranging) this.rearranger.sleep()
    if (movesTime) this.notify()
  }

  private skipToEnd(): void {
    if (this.state.name === 'sharing') this.state.shared.advance()
    if (!('playing' in this.state)) return
    this.table.finish()
    this.report(this.state.playing)
  }

  /** Tells everybody how far the throw has got. */
  private report(playing: Playback): void {
    const { thrown } = playing
    const time = this.time - thrown.start
    const request = this.state.name === 'throwing' ? this.state.request : undefined
    const isAtRest = time >= thrown.trajectory.duration

    // The state is settled first, because any callback below may start another roll.
    if (time >= endOf(thrown)) this.enter({ name: 'resting' })
    else if (isAtRest) this.state = { name: 'fading', playing }

    if (request && isAtRest) {
      this.table.arrange(this.time)
      this.followRearranging()
    } else if (
      time >= -thrown.lead ||
      this.isRearranging ||
      this.table.hasLeavingEffectsAt(this.time)
    ) {
      this.notify()
    }
    playing.reportImpacts(time, this.settings)
    if (!request) return
    playing.reportFrame(time, this.settings, (poses) =>
      this.table.arranged(thrown, poses, this.time),
    )
    if (!isAtRest) return
    request.done()
    // Dice in the air keep their throw, so a floor that changed meanwhile comes once they rest.
    const { latest } = this.table
    if (latest && this.preparer.hasOldFloor(request)) this.show(latest.roll)
  }

  private notify(): void {
    for (const listener of [...this.listeners]) {
      // One that cannot draw would fail on every frame, and must not cost the roll its result.
      if (!callSafely(listener)) this.listeners.delete(listener)
    }
  }
}
