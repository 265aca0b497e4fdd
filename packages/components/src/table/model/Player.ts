import type { DiceView } from '@pipkit/hooks'
import {
  type Clock,
  type Impact,
  type Pose,
  type Roll,
  roll as rollNotation,
  type SimulateOptions,
  type Trajectory,
} from '@pipkit/physics-core'
import type { Vector } from '../../appearance/space'
import { Hand } from './Hand'
import { Playback } from './Playback'
import type { EffectRun, Scene } from './Scene'
import { simulateSoon } from './simulateSoon'

export interface PlayerSettings {
  clock: Clock
  reducedMotion: boolean
  paused: boolean
  simulation: SimulateOptions
  startEffects(trajectory: Trajectory, isFromHand: boolean): EffectRun[]
  onImpact?(impact: Impact): void
  onFrame?(frame: TableFrame): void
}

/** What `onFrame` is told. */
export interface TableFrame {
  /** Seconds into the trajectory; negative while the dice fly in. */
  time: number
  trajectory: Trajectory
  /** Where each of the trajectory's bodies is drawn. */
  poses: readonly Pose[]
}

/** Seconds for which a result stays before a roll that was waiting sweeps it away. */
const DWELL = 0.45
/** A throw waits this many seconds at most for its renderer to load, so as not to be missed. */
export const RENDERER_WAIT = 1.5
/** Impacts further in the past than this were skipped over, by a hidden tab say, and stay silent. */
const STALE_IMPACT = 0.25

/** Plays rolls on a clock and tells renderers what to draw. It knows neither React nor three. */
export class Player implements DiceView {
  scene: Scene = { tray: { width: 9, depth: 6 }, pieces: [], sprites: [] }
  /** The roll on the table, in the air or at rest. */
  shown?: Playback
  /** Set by the renderer once it can draw. */
  ready = false
  /** True from the moment a roll is handed over until its dice rest. */
  isBusy = false

  private readonly listeners = new Set<() => void>()
  private playback?: Playback
  private time = 0
  private lastNow = 0
  private waited = 0
  private nextImpact = 0
  private done?: (error?: unknown) => void
  private throwAgain?: () => void
  private hand?: Hand
  private stopClock?: () => void
  private cancelSimulation?: () => void

  constructor(private settings: PlayerSettings) {}

  /** Calls `onChange` whenever `scene` has changed. */
  subscribe = (onChange: () => void): (() => void) => {
    this.listeners.add(onChange)
    return () => void this.listeners.delete(onChange)
  }

  configure(settings: PlayerSettings): void {
    const { clock, paused, reducedMotion } = this.settings
    this.settings = settings
    if (!this.playback) return
    if (
      clock === settings.clock &&
      paused === settings.paused &&
      reducedMotion === settings.reducedMotion
    )
      return
    this.sleep()
    if (settings.reducedMotion) queueMicrotask(() => this.playback && this.seek(Infinity))
    else this.wake()
  }

  animate(roll: Roll, done: (error?: unknown) => void, queued: boolean): void {
    this.isBusy = true
    this.throwAgain = () => this.animate(roll, done, queued)
    this.cancelSimulation?.()
    this.cancelSimulation = simulateSoon(
      roll,
      this.settings.simulation,
      (trajectory) => {
        const { reducedMotion, startEffects } = this.settings
        this.stopPlaying()
        let effects: EffectRun[]
        try {
          effects = reducedMotion ? [] : startEffects(trajectory, roll.throw.flick !== undefined)
        } catch (error) {
          done(error)
          return
        }
        this.playback = new Playback(roll, trajectory, this.scene, effects)
        this.done = done
        this.time = this.playback.start - (queued ? DWELL : 0)
        this.waited = 0
        this.nextImpact = 0
        this.shown = this.playback
        if (reducedMotion) this.seek(Infinity)
        else this.wake()
      },
      done,
    )
  }

  /** The simulation's settings have changed. A roll takes them up unless it is already in the air. */
  reconsider(atRest: () => void): void {
    if (!this.isBusy) atRest()
    else if (!this.done || this.time < 0) this.throwAgain?.()
  }

  show(given: Roll | null): void {
    this.stop()
    const roll = given ?? rollNotation('0d6', { seed: 0 })
    const onReady = (trajectory: Trajectory): void => {
      this.shown = new Playback(roll, trajectory)
      this.draw(this.shown.sceneAt(Infinity))
    }
    // Settings that cannot show this roll are reported when something is rolled with them.
    const onError = (): void => {
      this.shown = undefined
      this.draw({ tray: this.scene.tray, pieces: [], sprites: [] })
    }
    this.cancelSimulation = simulateSoon(roll, this.settings.simulation, onReady, onError)
  }

  /** Lifts the dice that are not held towards `target`; with none, puts them back. */
  carry(target: Vector | undefined, held: readonly number[]): void {
    const { shown } = this
    if (!shown || this.isBusy || (!target && !this.hand)) return
    const now = this.settings.clock.now()
    if (!this.hand) {
      this.stopPlaying()
      this.scene = shown.sceneAt(Infinity)
      this.hand = new Hand(
        shown.pieces.filter(({ index }) => !held.includes(index)),
        now,
      )
    }
    if (!this.stopClock) this.hand.resume(now)
    this.hand.target = target
    this.wake()
  }

  stop(): void {
    this.isBusy = false
    this.cancelSimulation?.()
    this.stopPlaying()
  }

  private stopPlaying(): void {
    for (const effect of this.playback?.effects ?? []) effect.stop?.()
    this.playback = undefined
    this.done = undefined
    this.hand = undefined
    this.sleep()
  }

  private wake(): void {
    if (this.stopClock || this.settings.paused) return
    this.lastNow = this.settings.clock.now()
    this.stopClock = this.settings.clock.subscribe(this.tick)
  }

  private sleep(): void {
    this.stopClock?.()
    this.stopClock = undefined
  }

  private tick = (now: number): void => {
    const elapsed = now - this.lastNow
    this.lastNow = now
    if (this.hand) {
      if (!this.hand.move(now, this.settings.reducedMotion)) {
        this.sleep()
        if (!this.hand.target) this.hand = undefined
      }
      this.draw({ ...this.scene })
      return
    }
    const waiting = this.ready ? 0 : Math.min(elapsed, RENDERER_WAIT - this.waited)
    this.waited += waiting
    this.seek(this.time + elapsed - waiting)
  }

  private seek(time: number): void {
    const { playback, done } = this
    if (!playback) return
    const { trajectory, effects, pieces } = playback
    const firstImpact = this.nextImpact
    const rattles = effects
      .flatMap((effect) => effect.rattles ?? [])
      .filter((rattle) => rattle.time > this.time && rattle.time <= time)
    this.time = time
    while (trajectory.impacts[this.nextImpact]?.time <= time) this.nextImpact++
    const impacts = trajectory.impacts.slice(firstImpact, this.nextImpact)

    // The player's own state is settled first, because any callback below may start another roll.
    const atRest = time >= trajectory.duration
    if (atRest && done) {
      this.isBusy = false
      this.done = undefined
    }
    if (time >= playback.end) this.stopPlaying()
    try {
      if (time >= playback.start) this.draw(playback.sceneAt(time))
      for (const impact of [...rattles, ...impacts]) {
        if (time - impact.time > STALE_IMPACT) continue
        for (const effect of effects) effect.onImpact?.(impact)
      }
      if (time < Infinity) for (const impact of impacts) this.settings.onImpact?.(impact)
      if (done)
        this.settings.onFrame?.({
          time: Math.min(time, trajectory.duration),
          trajectory,
          poses: pieces,
        })
    } finally {
      if (atRest) done?.()
    }
  }

  private draw(scene: Scene): void {
    this.scene = scene
    for (const listener of [...this.listeners]) listener()
  }
}
