import { add, length, mix, subtract, type Vector } from '@pipkit/physics-core/internal'
import type { Placement } from './Frame'

/** How high dragged dice are carried. */
export const HAND_HEIGHT = 2.8
/** Turning by this from each point to the next packs any number evenly round a centre. */
const GOLDEN_ANGLE = 2.39996
/** How quickly dice close the gap to the pointer, in 1/s. */
const FOLLOW_RATE = 16
/** A die that is this near to its goal has arrived. */
const NEAR_ENOUGH = 0.005
/** The scale of the spiral in which dice are carried. */
const SPACING = 0.95

/** A place on a level spiral that fills a disc evenly. */
export function onSpiral(place: number, spacing: number, turn = 0): Vector {
  // The first is a little off centre, or it would crowd the second.
  const out = spacing * Math.sqrt(place + 0.6)
  const angle = place * GOLDEN_ANGLE + turn
  return [out * Math.cos(angle), 0, out * Math.sin(angle)]
}

/** Dice that have been picked up. They follow the pointer, and go back if they are not thrown. */
export class Hand {
  /** Where the pointer is; undefined once it has let go. */
  target?: Vector
  /** Where each of the throw's bodies is, whether it is carried or not. */
  readonly placements: Placement[]

  /** `lying` has every body of a throw at rest, and `carried` says which are picked up. */
  constructor(
    private readonly lying: Placement[],
    private readonly carried: number[],
  ) {
    this.placements = [...lying]
  }

  /** Moves the dice on by some seconds. Returns whether any has further to go. */
  follow(seconds: number): boolean {
    const share = 1 - Math.exp(-FOLLOW_RATE * seconds)
    let isMoving = false
    for (const [slot, body] of this.carried.entries()) {
      const home = this.lying[body]
      const goal = this.target ? this.placeOf(slot, this.target) : home.position
      const next = mix(this.placements[body].position, goal, share)
      const hasArrived = length(subtract(goal, next)) < NEAR_ENOUGH
      const position = hasArrived ? goal : next
      const lift = position[1] - home.position[1]
      this.placements[body] = { ...home, position, settled: Math.max(0, 1 - lift) }
      if (!hasArrived) isMoving = true
    }
    return isMoving
  }

  private placeOf(slot: number, target: Vector): Vector {
    return this.carried.length > 1 ? add(target, onSpiral(slot, SPACING)) : target
  }
}

/** Whether a die is up in the hand, and not lying or nearly back. */
export const isLifted = ({ position, settled }: Placement): boolean =>
  settled < 0.9 && position[1] > 1
