import {
  addScaled,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Camera } from '../../appearance/camera'
import type { Viewport } from './camera'

export interface Ball {
  centre: Vector
  radius: number
}

/** The planes of two opposite edges, by their inward normals, and the level way from one to the other. */
interface Pair {
  first: Vector
  second: Vector
  across: Vector
}

/** The room that something has before the first and the second edge of a pair, along its `across`. */
interface Room {
  first: number
  second: number
}

const UP: Vector = [0, 1, 0]
/** Nothing is drawn that is much nearer to the eye than this share of the eye's distance. */
const NEAREST = 0.65

/** How far to move something that has `room` before an edge. It starts to give way within `ease`. */
function giveWay(room: number, ease: number): number {
  if (room >= ease) return 0
  return ease > 0 ? ease * Math.exp(room / ease - 1) - room : -room
}

/** The edges of a picture, as planes through the eye. Lengths are in the table's units. */
export class Edges {
  /** Top and bottom come first: a move between the sides then leaves those two as they are. */
  private readonly pairs: Pair[]
  private readonly normals: Vector[]

  constructor(
    private readonly camera: Camera,
    { width, height }: Viewport,
  ) {
    const { right, up, back, zoom, centre } = camera
    const normalOf = (inward: Vector, pixels: number): Vector =>
      normalize(addScaled(inward, back, -pixels / zoom))
    this.pairs = [
      {
        first: normalOf(scale(up, -1), centre.y),
        second: normalOf(up, height - centre.y),
        across: cross(right, UP),
      },
      {
        first: normalOf(right, centre.x),
        second: normalOf(scale(right, -1), width - centre.x),
        across: right,
      },
    ]
    this.normals = this.pairs.flatMap(({ first, second }) => [first, second])
  }

  /** How far a point is inside the picture; negative if it is outside. */
  clearance(point: Vector): number {
    const { position, back } = this.camera
    const fromEye = subtract(point, position)
    let least = -dot(fromEye, back) - NEAREST * length(position)
    for (const normal of this.normals) least = Math.min(least, dot(fromEye, normal))
    return least
  }

  /** The level move that brings some balls inside together. They slow down over the last `ease`. */
  moveInside(balls: Ball[], ease: number): Vector {
    let move: Vector = [0, 0, 0]
    for (const pair of this.pairs) {
      const { first, second } = this.roomOf(balls, pair, move)
      const play = (first + second) / 2
      const easing = Math.min(ease, play)
      const step =
        play > 0 ? giveWay(first, easing) - giveWay(second, easing) : (second - first) / 2
      move = addScaled(move, pair.across, step)
    }
    return move
  }

  /** The share of their size about `middle` at which some balls fit between the edges. */
  shareThatFits(balls: Ball[], middle: Vector): number {
    const shares = this.pairs.map((pair) => {
      const whole = this.roomOf([{ centre: middle, radius: 0 }], pair)
      const left = this.roomOf(balls, pair)
      const span = whole.first + whole.second
      return Math.max(0, span) / (span - left.first - left.second)
    })
    return Math.min(...shares)
  }

  private roomOf(balls: Ball[], { first, second, across }: Pair, move: Vector = [0, 0, 0]): Room {
    const eye = subtract(this.camera.position, move)
    function roomBefore(normal: Vector): number {
      const gaps = balls.map(({ centre, radius }) => dot(subtract(centre, eye), normal) - radius)
      return Math.min(...gaps) / Math.abs(dot(normal, across))
    }
    return { first: roomBefore(first), second: roomBefore(second) }
  }
}
