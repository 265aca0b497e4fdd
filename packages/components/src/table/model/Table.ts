import type { Camera } from '../../appearance/camera'
import { ArenaChange } from './ArenaChange'
import type { HeldDice } from './Aside'
import type { ArenaShape } from './arena'
import { CameraRig } from './CameraRig'
import type { Subject, Viewport } from './camera'
import type { Frame, Placement } from './Frame'
import { GLIDE } from './Glides'
import type { TableLook } from './look'
import { visibleOf } from './Placed'
import type { QualitySettings } from './quality'
import { type NewThrow, TableContents } from './TableContents'
import type { TableThrow } from './TableThrow'
import { matchBodies, matchStaying, takeOver } from './takeOver'

/** Until the stage has been measured: the size of a table with no style of its own. */
const USUAL_VIEWPORT: Viewport = { width: 640, height: 448, pixelRatio: 1 }
/** Dice that miss no more than these seconds of their entry are still too faint to jump into view. */
const UNNOTICED_DELAY = 0.03

/** For the last seconds of its way to the row, a die is past the rim. */
const CLEAR_OF_TRAY = 0.15

/** Keeps a table's dice, arena and camera in step as throws come and go, and gives a frame for any time. */
export class Table {
  viewport: Viewport = USUAL_VIEWPORT
  quality: QualitySettings = { asked: 'low', isRealTime: false }
  /** Counts the times that dice at rest, or the view, may have been sent elsewhere. */
  arrangements = 0
  readonly contents: TableContents
  readonly rig: CameraRig
  private readonly arena = new ArenaChange()

  constructor(private look: TableLook) {
    this.contents = new TableContents(look.dice)
    this.rig = new CameraRig(this)
  }

  /** Oldest first. */
  get throws(): readonly TableThrow[] {
    return this.contents.throws
  }

  get latest(): TableThrow | undefined {
    return this.contents.latest
  }

  get hasTray(): boolean {
    return this.look.surface !== 'transparent'
  }

  /** Gives the arena and every die another look. */
  restyle(look: TableLook): void {
    this.look = look
    this.contents.restyle(look.dice)
  }

  /** Adds a throw to the others, with the arena and the camera as they are. */
  add(next: NewThrow, time: number): TableThrow {
    return this.contents.add(next, time)
  }

  /**
   * Puts a throw in place of what is on the table at `time`, starting `delay` seconds later, or
   * once the dice that stay are out of its way. It takes over the dice that are lying or carried
   * where it needs them, and the rest leave.
   */
  replace(next: NewThrow, time: number, delay = 0): TableThrow {
    const { contents, latest } = this
    const origins = latest ? matchStaying(latest, next) : []
    const { kept, others } = contents.keepBodies(next, origins, time)
    const inherited = next.trajectory.bodies.map(
      (_, body) => kept[body] ?? takeOver(next, body, [others]),
    )
    this.arena.begin(next.trajectory, time)
    contents.throws = []
    const thrown = contents.add(next, time + delay, inherited)
    this.arrange(time)
    // Dice that leave the hand cannot wait.
    if (!next.roll.throw.flick)
      thrown.start = Math.max(thrown.start, contents.aside.glides.end - CLEAR_OF_TRAY)
    this.arena.start = thrown.start - thrown.lead
    this.rig.follow(time)
    contents.leaving.replace(others, time + delay)
    return thrown
  }

  /** Eases from the latest throw to another rest of the same roll, as on a floor that has changed. */
  rearrange(next: NewThrow, time: number): void {
    const { contents, latest } = this
    const origins = latest ? matchBodies(latest, next, ({ die }) => die) : []
    const { kept, others } = contents.keepBodies(next, origins, time)
    // At the pace of the dice that it moves, so that its rim does not run through them.
    if (!this.arena.isBoundFor(next.trajectory)) this.arena.begin(next.trajectory, time, GLIDE)
    if (others.size > 0) contents.leaving.replace(others, time)
    contents.throws = []
    const thrown = contents.add(next, -Infinity, kept)
    if (kept.includes(undefined)) thrown.lateAt = time
    this.arrange(time)
  }

  /** Says which dice are to be in the row beside the tray. With none given, there is no row. */
  setAside(wanted: HeldDice | undefined, time: number): void {
    this.contents.aside.want(wanted, time)
    this.arrange(time)
  }

  /** Sends the latest throw's dice to the row or back, as they are held and as the throw needs. */
  arrange(time: number): void {
    this.arrangements++
    this.rig.follow(time)
    const { latest } = this
    if (!latest) return
    const getShown = (): Placement[] => this.contents.placementsOf(latest, time)
    this.contents.aside.arrange(latest, { arena: this.arena.to, time, getShown })
  }

  /** Whether dice that are at rest are on their way somewhere, or the floor or the view is changing. */
  isRearrangingAt(time: number): boolean {
    const isLaid = (this.latest?.start ?? -Infinity) === -Infinity
    return (
      time < this.contents.aside.end ||
      this.rig.isMovingAt(time) ||
      (isLaid && this.isChangingAt(time))
    )
  }

  /** Has one throw's dice leave from `time`. */
  remove(thrown: TableThrow, time: number): void {
    const { contents } = this
    contents.leaving.add(visibleOf(contents.placedOf(thrown, time)), time)
    contents.drop(thrown)
    this.rig.follow(time)
  }

  /**
   * Adds a throw at `time` whose dice come in at `entersAt`, which may be past. It takes over the
   * dice that have just been removed from where it needs them.
   */
  join(next: NewThrow, time: number, entersAt: number): TableThrow {
    const { contents } = this
    const removed = contents.leaving.startingAt(time)
    contents.aside.forget()
    // A die that is removed in mid-air must not be taken for one in the hand.
    const inherited = next.trajectory.bodies.map(({ thrownAt }, body) =>
      thrownAt === null ? takeOver(next, body, removed) : undefined,
    )
    const thrown = contents.add(next, entersAt, inherited)
    if (entersAt < time - UNNOTICED_DELAY) thrown.lateAt = time
    this.arena.begin(next.trajectory, time)
    this.rig.follow(time)
    return thrown
  }

  /** Whether dice are appearing or leaving, or the arena is changing. */
  isChangingAt(time: number): boolean {
    return time < this.arena.end || this.contents.isChangingAt(time)
  }

  /** Puts a roll on the table at rest, in place of all else. With none, it empties the table. */
  lay(next?: NewThrow): void {
    const { contents } = this
    contents.throws = []
    contents.aside.forget()
    if (next) {
      contents.add(next, -Infinity)
      this.arena.begin(next.trajectory, 0)
    }
    this.finish()
  }

  /** The same, but by degrees from `time`, if there are dice to leave. */
  exchange(next: NewThrow, time: number): void {
    const { contents } = this
    const old = visibleOf(contents.placedAt(time))
    if (old.size === 0) {
      this.lay(next)
      return
    }
    contents.leaving.replace(old, time)
    contents.throws = []
    contents.aside.forget()
    contents.add(next, -Infinity).lateAt = time
    this.arena.begin(next.trajectory, time)
    this.arrange(time)
    contents.aside.glides.finish()
  }

  /** Skips to the end: whatever the time, every die then lies at rest. */
  finish(): void {
    this.contents.finish()
    this.arena.finish()
    this.arrange(0)
    this.contents.aside.finish()
    this.rig.finish()
  }

  /** At a time of Infinity, the arena that the table ends with. */
  arenaAt(time: number): ArenaShape {
    return this.arena.at(time)
  }

  subjectAt(time: number): Subject {
    return { arena: this.arenaAt(time), rowShare: this.contents.aside.rowShareAt(time) }
  }

  /** The one camera by which the table is drawn and its dice are marked. */
  cameraAt(time: number): Camera {
    return this.rig.cameraAt(time)
  }

  frameAt(time: number): Frame {
    const picture = this.contents.pictureAt(time)
    // A crowd that is fading away keeps its detail, though the empty tray will be seen closer.
    const isBeingCleared =
      picture.pieces.length > 0 && this.throws.every(({ bodies }) => bodies.length === 0)
    return {
      time,
      viewport: this.viewport,
      camera: this.cameraAt(time),
      finalCamera: isBeingCleared
        ? this.cameraAt(this.contents.leaving.lastStart)
        : this.rig.finalCamera,
      arena: this.arenaAt(time),
      arenaLook: this.look.arena(),
      ...picture,
      nextMaterial: this.look.material,
      nextTexture: this.look.texture,
      quality: this.quality,
    }
  }
}
