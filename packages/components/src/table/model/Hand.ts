import type { Pose } from '@pipkit/physics-core'
import { mix, offset, type Vector } from '../../appearance/space'
import type { Piece } from './Scene'

/** How high dragged dice are carried. */
export const HAND_HEIGHT = 2.8
/** How quickly dice close the gap to the pointer, in 1/s. */
const FOLLOW_RATE = 16
/** The golden angle packs any number of dice evenly round the pointer. */
const GOLDEN_ANGLE = 2.39996

/** Dice that have been picked up. They follow the pointer, and go back if they are not thrown. */
export class Hand {
  /** Where the pointer is; undefined once it has let go. */
  target?: Vector
  private readonly carried: { piece: Piece; home: Pose['position']; slot: Vector }[]

  constructor(
    pieces: Piece[],
    private lastTime: number,
  ) {
    this.carried = pieces.map((piece, at) => {
      const away = pieces.length > 1 ? 0.95 * Math.sqrt(at + 0.6) : 0
      const slot: Vector = [
        away * Math.cos(at * GOLDEN_ANGLE),
        0,
        away * Math.sin(at * GOLDEN_ANGLE),
      ]
      return { piece, home: piece.position, slot }
    })
  }

  /** Moves the dice on to `now`. Returns whether any has further to go. */
  move(now: number, instantly: boolean): boolean {
    const share = instantly ? 1 : 1 - Math.exp(-FOLLOW_RATE * (now - this.lastTime))
    this.lastTime = now
    let moving = false
    for (const { piece, home, slot } of this.carried) {
      const goal = this.target ? offset(this.target, slot) : home
      const next = mix(piece.position, goal, share)
      const arrived = Math.hypot(...offset(goal, next, -1)) < 0.005
      piece.position = arrived ? goal : next
      piece.settled = Math.max(0, 1 - (piece.position[1] - home[1]))
      moving ||= !arrived
    }
    return moving
  }

  /** Call when frames start again after a pause, so that the pause does not count as travel. */
  resume(now: number): void {
    this.lastTime = now
  }
}
