import { type Roll, roll as rollNotation, type Trajectory } from '@pipkit/physics-core'
import { revealOn } from '@pipkit/physics-core/internal'
import type { EffectRun } from './effect'
import { Playback } from './Playback'
import { type PlayRequest, Preparer } from './Preparer'
import type { Rearranger } from './Rearranger'
import { effectsOnReveal } from './RunnerSettings'
import type { RunnerHost } from './RunnerState'
import { endOf } from './TableThrow'
import { isSameThrow } from './takeOver'

/** Seconds for which a result stays before a roll that was waiting sweeps it away. */
const DWELL = 0.45

/** Works out and plays the rolls of a table that shows one at a time. */
export class SingleThrows {
  private readonly preparer: Preparer

  constructor(
    private readonly host: RunnerHost,
    private readonly rearranger: Rearranger,
  ) {
    this.preparer = new Preparer(host.getSettings)
  }

  /** Whether somebody is waiting for a roll that is still being worked out. */
  get isPreparing(): boolean {
    return this.preparer.waitingRequest !== undefined
  }

  get isBusy(): boolean {
    return this.host.getState().name === 'throwing' || this.isPreparing
  }

  play(request: PlayRequest): void {
    this.preparer.prepare(request.roll, request).run({
      onReady: (trajectory) => this.start(request, trajectory),
      onError: request.done,
    })
    if (this.preparer.isRunning) this.host.onChange()
  }

  show(given: Roll | null): void {
    const { table, time, getState, enter, onChange } = this.host
    const { name } = getState()
    const isWatched = name !== 'detached' && this.host.isRendererReady()
    const wasAtRest = name !== 'detached' && name !== 'sharing' && !this.isBusy
    enter({ name: 'resting' })
    const roll = given ?? rollNotation('0d6', { seed: 0 })
    const lay = (trajectory?: Trajectory): void => {
      const isThere = wasAtRest && isSameThrow(roll, table.latest?.roll)
      if (trajectory && isThere) table.rearrange({ roll, trajectory }, time.now)
      else if (trajectory && isWatched) table.exchange({ roll, trajectory }, time.now)
      else table.lay(trajectory && { roll, trajectory })
      this.rearranger.follow()
    }
    const simulation = this.preparer.prepare(roll)
    // Settings that cannot show this roll are reported when something is rolled with them.
    simulation.run({ onReady: lay, onError: () => lay() })
    // Until its dice are ready, the table is drawn as it is.
    if (simulation.isRunning) onChange()
  }

  reveal(roll: Roll): void {
    const { table, time, getSettings } = this.host
    const { latest } = table
    if (!latest?.roll.concealed || this.preparer.isRunning) {
      this.show(roll)
      return
    }
    const settings = getSettings()
    const trajectory = revealOn(latest.trajectory, roll, settings.simulation)
    const effects = effectsOnReveal({ roll, trajectory }, settings)
    table.contents.relabel(latest, { roll, trajectory, effects }, time.now)
    this.rearranger.follow()
  }

  restart(): void {
    const state = this.host.getState()
    const { waitingRequest } = this.preparer
    if (waitingRequest) this.play(waitingRequest)
    else if (state.name === 'throwing' && this.host.time.now < state.playing.thrown.start) {
      this.play(state.request)
    }
  }

  /** Stops working a roll out. */
  cancel(): void {
    this.preparer.cancel()
  }

  skipToEnd(): void {
    if (!('playing' in this.host.getState())) return
    this.host.table.finish()
    this.advance()
  }

  /** Tells everybody how far the throw has got. */
  advance(): void {
    const { table, time, getState, getSettings, enter, onChange } = this.host
    const state = getState()
    if (!('playing' in state)) return
    const { playing } = state
    const { thrown } = playing
    const ownTime = time.now - thrown.start
    const request = state.name === 'throwing' ? state.request : undefined
    const isAtRest = ownTime >= thrown.trajectory.duration

    // The state is settled first, because any callback below may start another roll.
    if (ownTime >= endOf(thrown)) enter({ name: 'resting' })
    else if (isAtRest) enter({ name: 'fading', playing })

    if (request && isAtRest) {
      table.arrange(time.now)
      this.rearranger.follow()
    } else if (
      ownTime >= -thrown.lead ||
      this.rearranger.isMoving ||
      table.contents.hasLeavingEffectsAt(time.now)
    ) {
      onChange()
    }
    playing.reportImpacts(ownTime, getSettings())
    if (!request) return
    playing.reportFrame(ownTime, getSettings(), (poses) =>
      table.contents.arranged(thrown, poses, time.now),
    )
    if (!isAtRest) return
    request.done()
    // Dice in the air keep their throw, so a floor that changed meanwhile comes once they rest.
    const { latest } = table
    if (latest && this.preparer.hasOldFloor(request)) this.show(latest.roll)
  }

  private start(request: PlayRequest, trajectory: Trajectory): void {
    const { table, time, getSettings, enter, wake } = this.host
    const { roll, done, queued } = request
    const { reducedMotion, startEffects } = getSettings()
    enter({ name: 'resting' })
    let effects: EffectRun[]
    try {
      const occasion = roll.throw.flick ? 'flick' : 'throw'
      effects = reducedMotion ? [] : startEffects({ roll, trajectory }, occasion)
    } catch (error) {
      done(error)
      return
    }
    const thrown = table.replace({ roll, trajectory, effects }, time.now, queued ? DWELL : 0)
    time.renewPatience()
    enter({ name: 'throwing', playing: new Playback(thrown), request })
    if (reducedMotion) this.skipToEnd()
    else wake()
  }
}
