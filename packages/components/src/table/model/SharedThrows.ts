import type { Roll, Trajectory } from '@pipkit/physics-core'
import { ENTRY, type Progress, revealOn, type SharedRoll } from '@pipkit/physics-core/internal'
import { Dismissals, JUST_AFTER } from './Dismissals'
import type { EffectRun } from './effect'
import { Playback } from './Playback'
import { effectsOnReveal, type RunnerSettings, simulationFor } from './RunnerSettings'
import { type Planned, SharedPlan, type Turn } from './SharedPlan'
import type { Table } from './Table'
import { endOf, type TableThrow } from './TableThrow'

/** The runner, as its shared throws see it. */
interface SharedHost {
  getSettings(): RunnerSettings
  /** The table's own time. */
  getTime(): number
  onChange(): void
}

/** A planned throw that is on the table. */
interface Shown {
  planned: Planned
  thrown: TableThrow
  /** Until its effects have faded. */
  playback?: Playback
}

/** A table that is more seconds than this behind the newest roll skips ahead. */
const MOST_LAG = 2

/** Rolls that start within these seconds join now, or a long frame would make them appear late. */
const SOON = 0.03

const restOf = ({ start, trajectory }: Planned): number => start + ENTRY + trajectory.duration

const endOfTurn = ({ planned, at }: Turn): number => (planned ? restOf(planned) : at)

/** Dice are chaotic, so throws that start and end alike to the bit have met the same things. */
function isSameThrow(a: Planned, b: Planned): boolean {
  if (a === b) return true
  const summary = ({ start, trajectory: { tray, obstacles, bodies, poseAt } }: Planned): string =>
    JSON.stringify([start, tray, obstacles, bodies.map((_, body) => poseAt(body, Infinity))])
  return a.roll === b.roll && summary(a) === summary(b)
}

/**
 * Keeps a table in step with the plan of its concurrent rolls. The table's own time stands still
 * while nothing moves, and is then tied to the shared time afresh, so that the next roll is seen
 * from its start however late it arrived.
 */
export class SharedThrows {
  private readonly plan: SharedPlan
  /** The rolls as the dice gave them, and as they are after this table's dismissals. */
  private given: readonly SharedRoll[] = []
  private rolls: readonly SharedRoll[] = []
  private onProgress?: (progress: Progress) => void
  private readonly shown = new Map<string, Shown>()
  /** The rolls whose start the table has passed. */
  private reached = new Set<string>()
  private readonly dismissals = new Dismissals()
  private readonly refused = new Map<string, unknown>()
  private displaced: ReadonlySet<string> = new Set()
  /** The table's own time less the shared time. */
  private offset = 0
  /** Whether the table has yet to catch up with the plan. */
  private isBehind = false
  private reportedFlying = 0

  constructor(
    private readonly table: Table,
    private readonly host: SharedHost,
  ) {
    this.plan = new SharedPlan({
      simulationFor: (roll) => simulationFor(roll, host.getSettings()),
      onComplete: () => this.advance(),
    })
  }

  get isBusy(): boolean {
    return this.isBehind || this.flying.length > 0
  }

  get needsFrames(): boolean {
    const isPlaying = [...this.shown.values()].some(({ playback }) => playback)
    const time = this.host.getTime()
    return (
      isPlaying ||
      this.table.isChangingAt(time) ||
      this.table.contents.isRevealingAt(time) ||
      this.table.rig.isMovingAt(time)
    )
  }

  show(rolls: readonly SharedRoll[], onProgress = this.onProgress): void {
    this.given = rolls
    this.rolls = this.dismissals.applyTo(rolls)
    const ids = new Set(this.rolls.map(({ id }) => id))
    this.reached = new Set([...this.reached].filter((id) => ids.has(id)))
    for (const id of this.refused.keys()) if (!ids.has(id)) this.refused.delete(id)
    this.onProgress = onProgress
    this.isBehind = true
    this.plan.update(this.rolls)
    this.arrange()
    this.host.onChange()
    this.reportProgress()
  }

  /** Works every throw out again. Those in the air land first. */
  planAgain(): void {
    this.plan.forget()
    this.show(this.given)
  }

  dismiss(thrown: TableThrow): void {
    const shown = [...this.shown.values()].find((other) => other.thrown === thrown)
    if (!shown) return
    shown.playback?.stop()
    this.shown.delete(shown.planned.id)
    this.table.contents.drop(thrown)
    this.dismissals.add(shown.planned.id, this.rolls)
    this.show(this.given)
  }

  /** Brings the table up to its time, and tells everybody. */
  advance(): void {
    const wasBehind = this.isBehind
    const settings = this.host.getSettings()
    if (wasBehind || settings.reducedMotion) this.arrange()
    // The state is settled first, because any callback below may start another roll.
    const playing = [...this.shown.values()].flatMap((shown) => {
      const { playback, thrown } = shown
      if (!playback) return []
      const time = this.host.getTime() - thrown.start
      if (time >= endOf(thrown)) {
        playback.stop()
        shown.playback = undefined
      }
      return { playback, time, wasFlying: !playback.hasLanded }
    })
    this.host.onChange()
    for (const { playback, time, wasFlying } of playing) {
      playback.reportImpacts(time, settings)
      if (wasFlying) playback.reportFrame(time, settings)
    }
    if (wasBehind || this.flying.length !== this.reportedFlying) this.reportProgress()
  }

  stop(): void {
    this.plan.stop()
    for (const { playback } of this.shown.values()) playback?.stop()
    this.shown.clear()
    this.onProgress = undefined
  }

  private get flying(): Shown[] {
    const time = this.host.getTime()
    return [...this.shown.values()].filter(
      ({ thrown }) => time - thrown.start < thrown.trajectory.duration,
    )
  }

  private arrange(): void {
    const rolls = new Map(this.rolls.map((roll) => [roll.id, roll]))
    for (const [id, { planned }] of this.shown) {
      const roll = rolls.get(id)
      if (!roll || roll.isCleared || roll.roll !== planned.roll) this.remove(id)
    }
    const before = new Set(this.shown.values())
    if (this.plan.isComplete) this.followPlan(rolls)
    for (const [id, shown] of this.shown) {
      // Dice that appear at rest, with values that were out already, are no news.
      const isNews = before.has(shown) || shown.playback !== undefined
      this.reveal(shown.thrown, rolls.get(id)?.revealed, isNews)
    }
    if (this.host.getSettings().reducedMotion) this.table.finish()
  }

  private followPlan(rolls: Map<string, SharedRoll>): void {
    const { turns } = this.plan
    const stale = turns.filter(({ id, planned }) => {
      const shown = this.shown.get(id)
      return shown && !(planned && isSameThrow(shown.planned, planned))
    })
    // A roll that arrives out of order can change those after it, but never while they are flying.
    const { flying } = this
    const isHeldUp = stale.some(({ id }) => flying.some(({ planned }) => planned.id === id))
    if (isHeldUp && !this.host.getSettings().reducedMotion) return

    const now = this.tieTime(rolls, flying.length === 0)
    const isDue = ({ id, at }: Turn): boolean => at <= now + SOON || this.reached.has(id)
    const count = turns.findLastIndex(isDue) + 1
    const passed = turns.slice(0, count)
    for (const { id, error, planned } of passed) {
      this.reached.add(id)
      if (!planned) this.refused.set(id, error)
    }
    this.displaced = new Set(passed.flatMap((turn) => turn.displaced))
    this.isBehind = count < turns.length

    for (const { id } of stale) this.remove(id)
    const wanted = (passed.at(-1)?.onTable ?? []).filter(({ id }) => !rolls.get(id)?.isCleared)
    this.showOnly(wanted)
  }

  /** Moves the shared time on, or back, as far as it needs to and may, and returns it. */
  private tieTime(rolls: Map<string, SharedRoll>, isStill: boolean): number {
    const { reducedMotion, paused } = this.host.getSettings()
    const time = this.host.getTime()
    const turns = this.plan.turns.filter(({ id }) => !rolls.get(id)?.isCleared)
    const ahead = turns.filter(({ id }) => !this.reached.has(id))
    const rests = (some: Turn[]): number[] =>
      some.flatMap(({ planned }) => (planned ? restOf(planned) + JUST_AFTER : []))
    const newest = this.rolls.at(-1)?.at ?? 0

    // Dice that have been seen at rest must not fly again.
    const resting = rests(turns.filter(({ id }) => this.reached.has(id)))
    // Nor is the time of a long frame lost, if the last of them came to rest in it.
    const elapsed = isStill && this.reportedFlying === 0 ? -Infinity : time - this.offset
    const running = isStill ? Math.max(elapsed, ahead[0]?.at ?? newest, ...resting) : elapsed
    const now = Math.max(
      running,
      paused ? -Infinity : newest - MOST_LAG,
      ...ahead.map(({ id }) => rolls.get(id)?.now ?? -Infinity),
      ...rests(reducedMotion ? turns : ahead.filter(({ id }) => rolls.get(id)?.isSettled)),
    )
    if (!isStill && now === running) return now
    if (!isStill) for (const { thrown } of this.shown.values()) thrown.start -= now - running
    this.offset = time - now
    return now
  }

  private showOnly(wanted: Planned[]): void {
    const time = this.host.getTime()
    for (const id of this.shown.keys()) {
      if (!wanted.some((planned) => planned.id === id)) this.remove(id)
    }
    // The preview of the first roll is no part of the plan.
    const known = new Set([...this.shown.values()].map(({ thrown }) => thrown))
    for (const thrown of this.table.throws) if (!known.has(thrown)) this.table.remove(thrown, time)
    for (const planned of wanted) if (!this.shown.has(planned.id)) this.add(planned)
  }

  private add(planned: Planned): void {
    const { reducedMotion, startEffects } = this.host.getSettings()
    const time = this.host.getTime()
    const entersAt = planned.start + this.offset
    const isFlying = !reducedMotion && restOf(planned) + this.offset > time
    // As in `Simulator`, users' code is written for the plain type.
    const next = { roll: planned.roll, trajectory: planned.trajectory as Trajectory }
    let effects: EffectRun[] = []
    try {
      // An effect that holds dice back, as the cup does, would put them out of step with the rest.
      if (isFlying) effects = startEffects(next, 'throw').filter(({ lead }) => !lead)
    } catch (error) {
      this.refused.set(planned.id, error)
      return
    }
    const thrown = this.table.join({ ...next, effects }, time, entersAt)
    const playback = isFlying ? new Playback(thrown, time - thrown.start) : undefined
    this.shown.set(planned.id, { planned, thrown, playback })
  }

  private remove(id: string): void {
    const shown = this.shown.get(id)
    if (!shown) return
    shown.playback?.stop()
    this.shown.delete(id)
    this.table.remove(shown.thrown, this.host.getTime())
  }

  private reveal(thrown: TableThrow, roll: Roll | undefined, isNews: boolean): void {
    if (!roll || !thrown.roll.concealed) return
    const settings = this.host.getSettings()
    const revealed = { roll, trajectory: revealOn(thrown.trajectory, roll, settings.simulation) }
    const effects = isNews ? effectsOnReveal(revealed, settings) : []
    this.table.contents.relabel(thrown, { ...revealed, effects }, this.host.getTime())
  }

  private reportProgress(): void {
    const { flying, refused } = this
    // The newest stays listed when it is dismissed, as the dice still show and reroll it.
    const dismissed = this.dismissals.ids.filter((id) => id !== this.given.at(-1)?.id)
    const displaced = new Set([...this.displaced, ...dismissed])
    const cleared = this.rolls.filter(({ isCleared }) => isCleared).map(({ id }) => id)
    const rests = new Map(this.plan.turns.map((turn) => [turn.id, endOfTurn(turn)]))
    const landed = [...this.reached].sort((a, b) => (rests.get(a) ?? 0) - (rests.get(b) ?? 0))
    const done = new Set([...cleared, ...landed])
    for (const { planned } of flying) done.delete(planned.id)
    this.reportedFlying = flying.length
    this.onProgress?.({ done, displaced, refused })
  }
}
