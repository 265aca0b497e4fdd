import type { Roll, Trajectory } from '@pipkit/physics-core'
import {
  add,
  type FloorPoint,
  lerp,
  rotate,
  smoothstep,
  solids,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Frame, Piece, Sprite } from '../model/Frame'
import type { TableThrow } from '../model/TableThrow'
import { floorOf } from './floor'
import { makeWay, type Resting } from './makeWay'
import type { Ground } from './view'

/** A die on the page. It outlasts its throw, if a reroll leaves it lying. */
interface PageDie extends Resting {
  /** Where the solver left it. `at` is where it should be, and `drawnAt` is on the way there. */
  home: FloorPoint
  drawnAt: FloorPoint
  /** False if the page has no room for it. It then fades as soon as it rests. */
  hasPlace: boolean
  /** From 1 down to 0, as it fades for that reason. */
  presence: number
}

interface PageThrow {
  thrown: TableThrow
  /** A concealed roll is replaced when it is revealed. */
  roll: Roll
  dice: PageDie[]
  /** Seconds for which it has lain still. */
  rested: number
}

/** How far the page has moved a die, and the share of its opacity that is left. */
interface Change {
  move: Vector
  share: number
}

export interface Passing {
  seconds: number
  /** The table's time. */
  time: number
  fadeAfter: number
  /** Dice move and vanish at once. */
  isInstant: boolean
}

/** Seconds that a fade takes. */
const FADE = 0.45
/** How fast a die that makes way closes on its place, in 1/s. */
const GLIDE_RATE = 12
/** It has arrived when it is this near, in units. */
const ARRIVED = 0.002

function dieOf(trajectory: Trajectory, body: number): PageDie {
  const { position, quaternion } = trajectory.poseAt(body, Infinity)
  const { vertices } = solids[trajectory.bodies[body].shape]
  const corners = vertices.map((vertex) => rotate(quaternion, vertex))
  const xs = corners.map(([x]) => x)
  const zs = corners.map(([, , z]) => z)
  const home = { x: position[0], z: position[2] }
  return {
    home,
    at: home,
    drawnAt: home,
    extent: {
      left: Math.min(...xs),
      top: Math.min(...zs),
      right: Math.max(...xs),
      bottom: Math.max(...zs),
    },
    radius: Math.max(...corners.map(([x, , z]) => Math.hypot(x, z))),
    hasPlace: true,
    presence: 1,
  }
}

const isSamePoint = (a: FloorPoint, b: FloorPoint): boolean => a.x === b.x && a.z === b.z

function glide(die: PageDie, { seconds, isInstant }: Passing): void {
  const { at, drawnAt } = die
  const share = 1 - Math.exp(-GLIDE_RATE * seconds)
  const next = { x: lerp(drawnAt.x, at.x, share), z: lerp(drawnAt.z, at.z, share) }
  const hasArrived = isInstant || Math.hypot(next.x - at.x, next.z - at.z) < ARRIVED
  die.drawnAt = hasArrived ? at : next
}

/** What happens to dice on a page that does not on a table: they make way for it, and fade. */
export class PageDice {
  /** By their ids, until they have faded or left the table. */
  private throws = new Map<number, PageThrow>()
  /** Those that the table has replaced, whose dice are still leaving. */
  private replaced = new Map<number, PageThrow>()
  /** Rolls that have had their time. A table may lay one out again, but it stays unseen. */
  private readonly spent = new WeakSet<Roll>()
  private fadeAfter = Infinity

  get isEmpty(): boolean {
    return this.throws.size === 0
  }

  /** True if nothing will change until the page or the table does. */
  get isStill(): boolean {
    if (this.fadeAfter < Infinity) return this.isEmpty
    return (
      !this.isGliding && this.dice.every(({ hasPlace, presence }) => hasPlace || presence === 0)
    )
  }

  get isGliding(): boolean {
    return this.dice.some(({ drawnAt, at }) => drawnAt !== at)
  }

  private get dice(): PageDie[] {
    return [...this.throws.values()].flatMap(({ dice }) => dice)
  }

  isSpent(roll: Roll): boolean {
    return this.spent.has(roll)
  }

  neverShow(roll: Roll): void {
    this.spent.add(roll)
  }

  wouldShow(roll: Roll): boolean {
    return roll.dice.length > 0 && !this.isSpent(roll)
  }

  /** Takes in the throws that are on the table now, and says whether any is new. */
  follow(onTable: readonly TableThrow[]): boolean {
    const before = this.throws
    const arrivals = onTable.filter(({ id, roll }) => !before.has(id) && this.wouldShow(roll))
    const lying = arrivals.length > 0 ? this.dice : []
    this.throws = new Map()
    for (const thrown of onTable) {
      const { id, roll, trajectory } = thrown
      const known = before.get(id)
      if (known) {
        const rested = known.roll === roll ? known.rested : 0
        this.throws.set(id, { thrown, roll, dice: known.dice, rested })
      } else if (arrivals.includes(thrown)) {
        const dice = trajectory.bodies
          .map((_, body) => dieOf(trajectory, body))
          .map((die) => lying.find(({ home }) => isSamePoint(home, die.home)) ?? die)
        this.throws.set(id, { thrown, roll, dice, rested: 0 })
      }
    }
    const gone = [...before].filter(([id]) => !this.throws.has(id))
    if (gone.length > 0) this.replaced = new Map(gone)
    return arrivals.length > 0
  }

  /** Gives each die a place on the ground as it is now. */
  settleOn(ground: Ground): void {
    const { dice } = this
    const { tray, obstacles } = floorOf(ground)
    const now = JSON.stringify([tray, obstacles])
    // The solver knows each die's true shape, so its word stands while the page is unchanged.
    const isAsThrown = [...this.throws.values()].every(
      ({ thrown: { trajectory } }) =>
        JSON.stringify([trajectory.tray, trajectory.obstacles ?? []]) === now,
    )
    const places = isAsThrown
      ? dice.map(({ home }) => home)
      : makeWay(
          dice.map((die) => ({ ...die, isMoved: die.at !== die.home })),
          ground,
        )
    for (const [index, die] of dice.entries()) {
      die.at = places[index] ?? die.at
      die.hasPlace = places[index] !== undefined
    }
  }

  /** Lets time pass. Says whether the picture has changed. */
  advance(passing: Passing): boolean {
    const { seconds, time, fadeAfter, isInstant } = passing
    let hasChanged = fadeAfter !== this.fadeAfter
    this.fadeAfter = fadeAfter
    for (const [id, pageThrow] of this.throws) {
      const { thrown, dice } = pageThrow
      const isAtRest = time - thrown.start >= thrown.trajectory.duration
      for (const die of dice) {
        const { drawnAt, presence } = die
        glide(die, passing)
        if (die.hasPlace) die.presence = 1
        else if (isAtRest) die.presence = isInstant ? 0 : Math.max(0, presence - seconds / FADE)
        hasChanged ||= die.drawnAt !== drawnAt || die.presence !== presence
      }
      if (isAtRest) pageThrow.rested += seconds
      hasChanged ||= pageThrow.rested > fadeAfter
      if (pageThrow.rested < fadeAfter + FADE) continue
      this.throws.delete(id)
      this.spent.add(pageThrow.roll)
    }
    return hasChanged
  }

  /** A frame of the table as the page shows it. Trails and marks fade with the last of the dice. */
  restage(frame: Frame): Frame {
    const shown = frame.pieces.flatMap((piece) => {
      const change = this.changeOf(piece)
      return change.share > 0 ? { piece, ...change } : []
    })
    const pieces = shown.map(({ piece, move, share }) => ({
      ...piece,
      position: add(piece.position, move),
      opacity: piece.opacity * share,
      shadow: piece.shadow * share,
    }))
    const last: Change = { move: [0, 0, 0], share: Math.max(0, ...shown.map(({ share }) => share)) }
    const sprites = frame.effects.sprites.map((sprite): Sprite => {
      const { move, share } = sprite.around ? this.changeOf(sprite.around) : last
      return { ...sprite, position: add(sprite.position, move), opacity: sprite.opacity * share }
    })
    return { ...frame, pieces, effects: { ...frame.effects, sprites } }
  }

  private changeOf({ throwId, body }: Pick<Piece, 'throwId' | 'body'>): Change {
    const pageThrow = this.throws.get(throwId) ?? this.replaced.get(throwId)
    if (!pageThrow) return { move: [0, 0, 0], share: 0 }
    const { home, drawnAt, presence } = pageThrow.dice[body]
    const overdue = Math.max(0, pageThrow.rested - this.fadeAfter)
    return {
      move: [drawnAt.x - home.x, 0, drawnAt.z - home.z],
      share: presence * (1 - smoothstep(0, FADE, overdue)),
    }
  }
}
