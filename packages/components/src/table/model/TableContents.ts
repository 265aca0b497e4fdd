import type { Roll, Trajectory } from '@pipkit/physics-core'
import { ENTRY } from '@pipkit/physics-core/internal'
import { Aside } from './Aside'
import type { EffectRun } from './effect'
import type { Frame, Placement } from './Frame'
import { Hand } from './Hand'
import { Leaving } from './Leaving'
import type { ThrowLook } from './look'
import { type Placed, pieceOf, placeAll, visibleOf } from './Placed'
import { hasEffects, paintEffects } from './paintEffects'
import { boundLabels, EXIT, placeBodies, type TableThrow, tailOf } from './TableThrow'

/** What it takes to put a roll on the table. */
export interface NewThrow {
  roll: Roll
  trajectory: Trajectory
  /** By default, the table's. */
  look?: ThrowLook
  effects?: EffectRun[]
}

function bringToRest(thrown: TableThrow): void {
  thrown.start = -Infinity
  thrown.lateAt = undefined
  thrown.reveal = undefined
}

/** The dice on a table, and where each is at any time: in its throw, in the hand, aside or leaving. */
export class TableContents {
  /** Oldest first. */
  throws: readonly TableThrow[] = []
  readonly leaving: Leaving = new Leaving()
  /** Moves dice of the latest throw. */
  readonly aside: Aside = new Aside()
  /** Holds dice of the latest throw. */
  private hand?: Hand
  private nextId = 1

  constructor(private look: ThrowLook) {}

  get latest(): TableThrow | undefined {
    return this.throws.at(-1)
  }

  get isCarrying(): boolean {
    return this.hand?.target !== undefined
  }

  restyle(look: ThrowLook): void {
    this.look = look
    for (const thrown of this.throws) thrown.look = look
    this.leaving.restyle(look)
  }

  /** Adds a throw, whose dice start to come in at `time`. */
  add(next: NewThrow, time: number, inherited: TableThrow['inherited'] = []): TableThrow {
    const { roll, trajectory, look = this.look, effects = [] } = next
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

  /** Takes a throw away at once. */
  drop(thrown: TableThrow): void {
    this.throws = this.throws.filter((other) => other !== thrown)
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

  /** Takes the dice of the latest throw in hand, except those whose index is in `held`. */
  pickUp(held: readonly number[]): Hand | undefined {
    const { latest } = this
    if (!latest) return undefined
    bringToRest(latest)
    this.leaving.clear()
    const { bodies } = latest.trajectory
    const carried = [...bodies.keys()].filter((body) => !held.includes(bodies[body].die))
    this.hand = new Hand(placeBodies(latest, Infinity), carried)
    return this.hand
  }

  /** Brings every throw to rest, and ends all coming and going. */
  finish(): void {
    for (const thrown of this.throws) bringToRest(thrown)
    this.leaving.clear()
    this.hand = undefined
  }

  /** Whether dice are appearing or leaving. */
  isChangingAt(time: number): boolean {
    const lateStarts = this.throws.map(({ lateAt = -Infinity }) => lateAt)
    return time < Math.max(this.leaving.lastStart, ...lateStarts) + Math.max(ENTRY, EXIT)
  }

  /** Whether effects are greeting values that have been revealed. */
  isRevealingAt(time: number): boolean {
    return this.throws.some(({ reveal }) => reveal && time < reveal.end)
  }

  /** Whether the effects of a throw that has been replaced are still playing. */
  hasLeavingEffectsAt(time: number): boolean {
    return this.leaving.throwsAt(time).some(hasEffects)
  }

  pictureAt(time: number): Pick<Frame, 'pieces' | 'effects'> {
    const pieces = this.placedAt(time).map(pieceOf)
    const staying = this.throws.map((thrown) => ({ thrown, time }))
    const effects = paintEffects({ staying, leaving: this.leaving.throwsAt(time), pieces })
    return { pieces, effects }
  }

  /** Where a throw's bodies are, given where the throw has them: some may be aside, or on their way. */
  arranged(thrown: TableThrow, inTray: Placement[], time: number): Placement[] {
    return thrown === this.latest ? this.aside.glides.apply(inTray, time) : inTray
  }

  placementsOf(thrown: TableThrow, time: number): Placement[] {
    const hand = thrown === this.latest ? this.hand : undefined
    return this.arranged(thrown, hand?.placements ?? placeBodies(thrown, time - thrown.start), time)
  }

  placedOf(thrown: TableThrow, time: number): Placed[] {
    return placeAll(thrown, this.placementsOf(thrown, time), time)
  }

  /** Those of the latest throw come first, so the index of one of its bodies is its place here. */
  placedAt(time: number): Placed[] {
    const staying = [...this.throws].reverse().flatMap((thrown) => this.placedOf(thrown, time))
    return [...staying, ...this.leaving.placedAt(time)]
  }

  /** Parts what is on the table into the bodies that `next` has too, by `origins`, and the others. */
  keepBodies(
    next: NewThrow,
    origins: (number | undefined)[],
    time: number,
  ): { kept: TableThrow['inherited']; others: Set<Placed> } {
    const { latest } = this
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
}
