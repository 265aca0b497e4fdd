import { scale, smoothstep, type Vector } from '@pipkit/physics-core/internal'
import type { ThrowLook } from './look'
import type { Placed } from './Placed'
import { EXIT, faded, type TableThrow } from './TableThrow'

/** Dice that are lifted away together, from the table's time `start`. */
interface Group {
  dice: Set<Placed>
  start: number
}

/** How far a die has been lifted when it has gone: also away, or that would not show from above. */
const LIFT: Vector = [0, 1, -0.55]

/** The dice that are on their way off a table. */
export class Leaving {
  private groups: Group[] = []
  /** When each throw's first dice set off. Its effects stand still from then, as those dice do. */
  private readonly departures = new WeakMap<TableThrow, number>()

  /** When the last of them set off. */
  get lastStart(): number {
    return Math.max(...this.groups.map(({ start }) => start))
  }

  add(dice: Set<Placed>, start: number): void {
    const remaining = this.groups.filter((group) => start < group.start + EXIT)
    this.groups = [...remaining, { dice, start }]
    for (const { thrown } of dice) {
      this.departures.set(thrown, Math.min(start, this.departures.get(thrown) ?? start))
    }
  }

  /** Has only these dice leave. */
  replace(dice: Set<Placed>, start: number): void {
    this.clear()
    this.add(dice, start)
  }

  clear(): void {
    this.groups = []
  }

  /** The dice that set off at `time`. One that is taken out of its set does not leave. */
  startingAt(time: number): Set<Placed>[] {
    return this.groups.filter(({ start }) => start === time).map(({ dice }) => dice)
  }

  restyle(look: ThrowLook): void {
    for (const { dice } of this.groups) {
      for (const { thrown } of dice) thrown.look = look
    }
  }

  placedAt(time: number): Placed[] {
    return this.groupsAt(time).flatMap(({ dice, start }) => {
      const progress = Math.max(0, time - start) / EXIT
      const change = { share: 1 - smoothstep(0, 1, progress), move: scale(LIFT, progress ** 1.5) }
      return [...dice].map((die) => ({ ...die, placement: faded(die.placement, change) }))
    })
  }

  /** The throws that still have dice in view, each with the table's time that its effects show. */
  throwsAt(time: number): { thrown: TableThrow; time: number }[] {
    const all = this.groupsAt(time).flatMap(({ dice }) => [...dice].map(({ thrown }) => thrown))
    return [...new Set(all)].map((thrown) => ({
      thrown,
      time: Math.min(time, this.departures.get(thrown) ?? time),
    }))
  }

  private groupsAt(time: number): Group[] {
    return this.groups.filter(({ start }) => time < start + EXIT)
  }
}
