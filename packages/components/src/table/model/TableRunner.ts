import type { Roll } from '@pipkit/physics-core'
import {
  callSafely,
  type Progress,
  type SharedRoll,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { HeldDice } from './Aside'
import type { CameraOptions } from './CameraRig'
import type { Viewport } from './camera'
import type { Frame } from './Frame'
import type { TableLook } from './look'
import type { PlayRequest } from './Preparer'
import type { QualitySettings } from './quality'
import { Rearranger } from './Rearranger'
import type { RunnerSettings } from './RunnerSettings'
import { isPlaying, leave, type RunnerHost, type RunnerState } from './RunnerState'
import { SharedThrows } from './SharedThrows'
import { SingleThrows } from './SingleThrows'
import { Table } from './Table'
import { firstSeenAt, type TableThrow } from './TableThrow'
import { TableTime } from './TableTime'
import { Ticker } from './Ticker'

/** Runs a table on a clock: it keeps its state, has rolls played, and says when there is a new frame. */
export class TableRunner {
  readonly table: Table
  /** False while a renderer is loading. */
  isRendererReady = false

  private state: RunnerState = { name: 'detached' }
  private readonly tableTime = new TableTime()
  private readonly ticker = new Ticker((seconds) => this.tick(seconds))
  private readonly rearranger: Rearranger
  private readonly single: SingleThrows
  private readonly listeners = new Set<() => void>()

  constructor(
    private settings: RunnerSettings,
    look: TableLook,
  ) {
    this.table = new Table(look)
    const host: RunnerHost = {
      table: this.table,
      time: this.tableTime,
      getSettings: () => this.settings,
      getState: () => this.state,
      isRendererReady: () => this.isRendererReady,
      enter: (state) => this.enter(state),
      wake: () => this.ticker.wake(this.settings),
      onChange: () => this.notify(),
    }
    this.rearranger = new Rearranger(host)
    this.single = new SingleThrows(host, this.rearranger)
  }

  /** The table's time, which runs only while something moves. */
  get time(): number {
    return this.tableTime.now
  }

  /** True from the moment a roll is handed over until its dice rest. */
  get isBusy(): boolean {
    return this.state.name === 'sharing' ? this.state.shared.isBusy : this.single.isBusy
  }

  /** True while dice at rest are on their way to the row or another spot, come or go, or are revealed. */
  get isRearranging(): boolean {
    return this.rearranger.isMoving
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
    return { ...frame, effects, isPreparing: this.single.isPreparing }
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
    this.rearranger.changePace()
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
    this.single.play(request)
  }

  /** Drops any throw, and shows a roll at rest or an empty tray. Dice that lie there never jump. */
  show(roll: Roll | null): void {
    this.single.show(roll)
  }

  /** Keeps a roll's held dice in a row beside the tray. With none given, there is no row. */
  setAside(held?: HeldDice): void {
    this.table.setAside(held, this.time)
    this.rearranger.follow()
  }

  /** Writes a roll's values on the blank dice that lie there. */
  reveal(roll: Roll): void {
    this.single.reveal(roll)
  }

  /** Shows concurrent rolls. Until there is one, what lies on the table stays. */
  share(rolls: readonly SharedRoll[], onProgress: (progress: Progress) => void): void {
    if (this.state.name !== 'sharing' && rolls.length > 0) {
      this.single.cancel()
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
    if (!this.isBusy) this.tableTime.renewPatience()
    this.state.shared.show(rolls, onProgress)
  }

  /** Takes a throw that is at rest out of the picture and the way of others. Its result stays. */
  dismiss(thrown: TableThrow): void {
    if (this.state.name === 'sharing') this.state.shared.dismiss(thrown)
    this.table.contents.drop(thrown)
    this.notify()
  }

  /** Starts the roll that is on its way again with new settings, unless it is in the air. */
  restart(): void {
    if (this.state.name === 'sharing') this.state.shared.planAgain()
    else this.single.restart()
  }

  /** Lifts the dice that are not held towards `target`; with none, puts them back. */
  carry(target: Vector | undefined, held: readonly number[]): void {
    if (this.isBusy || this.isSharing) return
    if (target && this.state.name !== 'carrying') {
      const hand = this.table.contents.pickUp(held)
      if (hand) this.enter({ name: 'carrying', hand })
    }
    if (this.state.name !== 'carrying') return
    const wasCarrying = this.table.contents.isCarrying
    this.state.hand.target = target
    this.ticker.wake(this.settings)
    if (this.table.contents.isCarrying === wasCarrying) return
    this.table.rig.follow(this.time)
    this.followCamera()
  }

  /** Stops all work, and calls nobody back. */
  detach(): void {
    this.single.cancel()
    this.rearranger.stop()
    this.enter({ name: 'detached' })
  }

  private enter(state: RunnerState): void {
    // Fading goes on with the same throw.
    if (state.name !== 'fading') {
      leave(this.state)
      this.ticker.sleep()
      if (isPlaying(this.state)) this.rearranger.takeOverTime()
    }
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
    // The start of a throw only lets the old dice leave, and nobody has seen those.
    const seenFrom = state.name === 'throwing' ? firstSeenAt(state.playing.thrown) : undefined
    if (this.isRendererReady) this.tableTime.pass(seconds)
    else this.tableTime.passUnseen(seconds, seenFrom)
    if (state.name === 'sharing') state.shared.advance()
    else this.single.advance()
  }

  /** Has the camera make its move: by degrees, if the table's time can run. */
  private followCamera(): void {
    const { state, settings } = this
    if (settings.reducedMotion || settings.paused) this.table.rig.finish(this.time)
    if (state.name === 'sharing' && state.shared.needsFrames) this.ticker.wake(settings)
    this.rearranger.follow()
  }

  private skipToEnd(): void {
    if (this.state.name === 'sharing') this.state.shared.advance()
    else this.single.skipToEnd()
  }

  private notify(): void {
    for (const listener of [...this.listeners]) {
      // One that cannot draw would fail on every frame, and must not cost the roll its result.
      if (!callSafely(listener)) this.listeners.delete(listener)
    }
  }
}
