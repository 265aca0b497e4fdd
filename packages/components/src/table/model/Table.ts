import type { Roll, Trajectory } from '@pipkit/physics-core'
import { ENTRY } from '@pipkit/physics-core/internal'
import type { Camera } from '../../appearance/camera'
import { ArenaChange } from './ArenaChange'
import { Aside, type HeldDice } from './Aside'
import type { ArenaShape } from './arena'
import { CameraRig } from './CameraRig'
import type { Subject, Viewport } from './camera'
import type { EffectRun } from './effect'
import type { Frame, Placement } from './Frame'
import { GLIDE } from './Glides'
import { Hand } from './Hand'
import { Leaving } from './Leaving'
import type { TableLook, ThrowLook } from './look'
import { type Placed, pieceOf, placeAll, visibleOf } from './Placed'
import { hasEffects, paintEffects } from './paintEffects'
import type { QualitySettings } from './quality'
import { boundLabels, EXIT, placeBodies, type TableThrow, tailOf } from './TableThrow'
import { matchBodies, matchStaying, takeOver } from './takeOver'

/** What it takes to put a roll on the table. */
export interface NewThrow {
  roll: Roll
  trajectory: Trajectory
  /** By default, the table's. */
  look?: ThrowLook
  effects?: EffectRun[]
}

/** Until the stage has been measured: the size of a table with no style of its own. */
const USUAL_VIEWPORT: Viewport = { width: 640, height: 448, pixelRatio: 1 }
/** Dice that miss no more than these seconds of their entry are still too faint to jump into view. */
const UNNOTICED_DELAY = 0.03

/** For the last seconds of its way to the row, a die is past the rim. */
const CLEAR_OF_TRAY = 0.15

/** The throws on a table and the arena round them, which give a frame for any time. */
export class Table {
  /** Oldest first. */
  throws: readonly TableThrow[] = []
  viewport: Viewport = USUAL_VIEWPORT
  quality: QualitySettings = { asked: 'low', isRealTime: false }
  /** Counts the times that dice at rest, or the view, may have been sent elsewhere. */
  arrangements = 0
  /** Holds dice of the latest throw. */
  private hand?: Hand
  private readonly leaving = new Leaving()
  private readonly arena = new ArenaChange()
  /** Moves dice of the latest throw. */
  private readonly aside = new Aside()
  private nextId = 1
  readonly rig: CameraRig = new CameraRig(this)

  constructor(private look: TableLook) {}

  get latest(): TableThrow | undefined {
    return this.throws.at(-1)
  }

  get isCarrying(): boolean {
    return this.hand?.target !== undefined
  }

  /** Gives the arena and every die another look. */
  restyle(look: TableLook): void {
    this.look = look
    for (const thrown of this.throws) thrown.look = look.dice
    this.leaving.restyle(look.dice)
  }

  /** Adds a throw to those on the table. Its dice start to come in at `time`. */
  add(next: NewThrow, time: number, inherited: TableThrow['inherited'] = []): TableThrow {
    const { roll, trajectory, look = this.look.dice, effects = [] } = next
    const isFromHand = trajectory.bodies.some(
      ({ thrownAt }, body) => thrownAt === 0 && inherited[body],
    )
    const lead = isFromHand ? 0 : Math.max(ENTRY, ...effects.map((effect) => effect.lead ?? 0))
    const start = time + lead
    const bodies = boundLabels(trajectory.bodies)
    const thrown = {
      id: this.nextId++,
      roll,
      trajectory,
      bodies,
      look,
      start,
      lead,
      effects,
      inherited,
    }
    this.throws = [...this.throws, thrown]
    this.hand = undefined
    return thrown
  }

  /**
   * Puts a throw in place of what is on the table at `time`, starting `delay` seconds later, or
   * once the dice that stay are out of its way. It takes over the dice that are lying or carried
   * where it needs them, and the rest leave.
   */
  replace(next: NewThrow, time: number, delay = 0): TableThrow {
    const { latest } = this
    const origins = latest ? matchStaying(latest, next) : []
    const { kept, others } = this.keepBodies(next, origins, time)
    const inherited = next.trajectory.bodies.map(
      (_, body) => kept[body] ?? takeOver(next, body, [others]),
    )
    this.arena.begin(next.trajectory, time)
    this.throws = []
    const thrown = this.add(next, time + delay, inherited)
    this.arrange(time)
    // Dice that leave the hand cannot wait.
    if (!next.roll.throw.flick)
      thrown.start = Math.max(thrown.start, this.aside.glides.end - CLEAR_OF_TRAY)
    this.arena.start = thrown.start - thrown.lead
    this.rig.follow(time)
    this.leaving.replace(others, time + delay)
    return thrown
  }

  /** Eases from the latest throw to another rest of the same roll, as on a floor that has changed. */
  rearrange(next: NewThrow, time: number): void {
    const { latest } = this
    const origins = latest ? matchBodies(latest, next, ({ die }) => die) : []
    const { kept, others } = this.keepBodies(next, origins, time)
    // At the pace of the dice that it moves, so that its rim does not run through them.
    if (!this.arena.isBoundFor(next.trajectory)) this.arena.begin(next.trajectory, time, GLIDE)
    if (others.size > 0) this.leaving.replace(others, time)
    this.throws = []
    const thrown = this.add(next, -Infinity, kept)
    if (kept.includes(undefined)) thrown.lateAt = time
    this.arrange(time)
  }

  /** Says which dice are to be in the row beside the tray. With none given, there is no row. */
  setAside(wanted: HeldDice | undefined, time: number): void {
    this.aside.want(wanted, time)
    this.arrange(time)
  }

  /** Sends the latest throw's dice to the row or back, as they are held and as the throw needs. */
  arrange(time: number): void {
    this.arrangements++
    this.rig.follow(time)
    const { latest } = this
    if (!latest) return
    const getShown = (): Placement[] => this.placementsOf(latest, time)
    this.aside.arrange(latest, { arena: this.arena.to, time, getShown })
  }

  /** Whether dice that are at rest are on their way somewhere, or the floor or the view is changing. */
  isRearrangingAt(time: number): boolean {
    const isLaid = (this.latest?.start ?? -Infinity) === -Infinity
    return time < this.aside.end || this.rig.isMovingAt(time) || (isLaid && this.isChangingAt(time))
  }

  /** Whether effects are greeting values that have been revealed. */
  isRevealingAt(time: number): boolean {
    return this.throws.some(({ reveal }) => reveal && time < reveal.end)
  }

  /** Whether the effects of a throw that has been replaced are still playing. */
  hasLeavingEffectsAt(time: number): boolean {
    return this.leaving.throwsAt(time).some(hasEffects)
  }

  /** Has one throw's dice leave from `time`. */
  remove(thrown: TableThrow, time: number): void {
    this.leaving.add(visibleOf(this.placedOf(thrown, time)), time)
    this.throws = this.throws.filter((other) => other !== thrown)
    this.rig.follow(time)
  }

  /**
   * Adds a throw at `time` whose dice come in at `entersAt`, which may be past. It takes over the
   * dice that have just been removed from where it needs them.
   */
  join(next: NewThrow, time: number, entersAt: number): TableThrow {
    const removed = this.leaving.startingAt(time)
    this.aside.forget()
    // A die that is removed in mid-air must not be taken for one in the hand.
    const inherited = next.trajectory.bodies.map(({ thrownAt }, body) =>
      thrownAt === null ? takeOver(next, body, removed) : undefined,
    )
    const thrown = this.add(next, entersAt, inherited)
    if (entersAt < time - UNNOTICED_DELAY) thrown.lateAt = time
    this.arena.begin(next.trajectory, time)
    this.rig.follow(time)
    return thrown
  }

  /** Writes a roll's values on the blank dice of a throw. `trajectory` must have the same poses. */
  relabel(thrown: TableThrow, { roll, trajectory, effects = [] }: NewThrow, time: number): void {
    const start = Math.max(time, thrown.start + trajectory.duration)
    const tail = tailOf(effects)
    if (tail > 0) thrown.reveal = { effects, start, end: start + tail }
    thrown.roll = roll
    thrown.trajectory = trajectory
    thrown.bodies = boundLabels(trajectory.bodies)
    this.throws = [...this.throws]
  }

  /** Whether dice are appearing or leaving, or the arena is changing. */
  isChangingAt(time: number): boolean {
    const lateStarts = this.throws.map(({ lateAt = -Infinity }) => lateAt)
    const lastStart = Math.max(this.leaving.lastStart, ...lateStarts)
    return time < Math.max(this.arena.end, lastStart + Math.max(ENTRY, EXIT))
  }

  /** Puts a roll on the table at rest, in place of all else. With none, it empties the table. */
  lay(next?: NewThrow): void {
    this.throws = []
    this.aside.forget()
    if (next) {
      this.add(next, -Infinity)
      this.arena.begin(next.trajectory, 0)
    }
    this.finish()
  }

  /** The same, but by degrees from `time`, if there are dice to leave. */
  exchange(next: NewThrow, time: number): void {
    const old = visibleOf(this.placedAt(time))
    if (old.size === 0) {
      this.lay(next)
      return
    }
    this.leaving.replace(old, time)
    this.throws = []
    this.aside.forget()
    this.add(next, -Infinity).lateAt = time
    this.arena.begin(next.trajectory, time)
    this.arrange(time)
    this.aside.glides.finish()
  }

  /** Skips to the end: whatever the time, every die then lies at rest. */
  finish(): void {
    for (const thrown of this.throws) {
      thrown.start = -Infinity
      thrown.lateAt = undefined
      thrown.reveal = undefined
    }
    this.leaving.clear()
    this.hand = undefined
    this.arena.finish()
    this.arrange(0)
    this.aside.finish()
    this.rig.finish()
  }

  /** Takes the dice of the latest throw in hand, except those whose index is in `held`. */
  pickUp(held: readonly number[]): Hand | undefined {
    const { latest } = this
    if (!latest) return undefined
    latest.start = -Infinity
    latest.lateAt = undefined
    latest.reveal = undefined
    this.leaving.clear()
    const { bodies } = latest.trajectory
    const carried = [...bodies.keys()].filter((body) => !held.includes(bodies[body].die))
    this.hand = new Hand(placeBodies(latest, Infinity), carried)
    return this.hand
  }

  /** At a time of Infinity, the arena that the table ends with. */
  arenaAt(time: number): ArenaShape {
    return this.arena.at(time)
  }

  subjectAt(time: number): Subject {
    return { arena: this.arenaAt(time), rowShare: this.aside.rowShareAt(time) }
  }

  /** The one camera by which the table is drawn and its dice are marked. */
  cameraAt(time: number): Camera {
    return this.rig.cameraAt(time)
  }

  frameAt(time: number): Frame {
    const pieces = this.placedAt(time).map(pieceOf)
    const staying = this.throws.map((thrown) => ({ thrown, time }))
    const effects = paintEffects({ staying, leaving: this.leaving.throwsAt(time), pieces })
    const arena = this.arenaAt(time)
    return {
      time,
      viewport: this.viewport,
      camera: this.cameraAt(time),
      finalCamera: this.rig.finalCamera,
      arena,
      arenaLook: this.look.arena(),
      pieces,
      effects,
      nextMaterial: this.look.material,
      nextTexture: this.look.texture,
      quality: this.quality,
    }
  }

  /** Where a throw's bodies are, given where the throw has them: some may be aside, or on their way. */
  arranged(thrown: TableThrow, inTray: Placement[], time: number): Placement[] {
    return thrown === this.latest ? this.aside.glides.apply(inTray, time) : inTray
  }

  private placementsOf(thrown: TableThrow, time: number): Placement[] {
    const hand = thrown === this.latest ? this.hand : undefined
    return this.arranged(thrown, hand?.placements ?? placeBodies(thrown, time - thrown.start), time)
  }

  /** Parts what is on the table into the bodies that `next` has too, by `origins`, and the others. */
  private keepBodies(
    next: NewThrow,
    origins: (number | undefined)[],
    time: number,
  ): { kept: TableThrow['inherited']; others: Set<Placed> } {
    const { latest } = this
    // Those of the latest throw come first, so a body's index is its place in the list.
    const placed = this.placedAt(time)
    const others = visibleOf(placed)
    const kept = origins.map((origin) => {
      const die = placed[origin ?? -1]
      return others.delete(die) ? die.placement : undefined
    })
    if (latest) this.aside.handOver({ from: latest, to: next, origins, shown: kept, time })
    else this.aside.forget()
    return { kept, others }
  }

  private placedOf(thrown: TableThrow, time: number): Placed[] {
    return placeAll(thrown, this.placementsOf(thrown, time), time)
  }

  private placedAt(time: number): Placed[] {
    const staying = [...this.throws].reverse().flatMap((thrown) => this.placedOf(thrown, time))
    return [...staying, ...this.leaving.placedAt(time)]
  }
}
