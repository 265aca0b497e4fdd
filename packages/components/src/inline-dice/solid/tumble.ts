import {
  compose,
  type Quaternion,
  slerp,
  smoothstep,
  turnAbout,
  unit,
} from '../../appearance/space'
import type { Attitude } from './Attitude'

/** When each hop ends, as a share of the roll. Its height goes with the square of its length. */
const LANDINGS = [0, 0.4, 0.65, 0.8]
const TURNS = 2

/** A roll from `start` to `end`, as a function of its progress from 0 to 1. */
export function tumble(start: Attitude, end: Quaternion): (progress: number) => Attitude {
  const bearing = 2 * Math.PI * Math.random()
  const axis = unit([Math.cos(bearing), 0.35, Math.sin(bearing)])
  return (progress) => {
    const hop = LANDINGS.findIndex((landing) => landing > progress)
    const lift =
      hop < 1 ? 0 : (4 * (progress - LANDINGS[hop - 1]) * (LANDINGS[hop] - progress)) / 0.4 ** 2
    const turned = 1 - Math.max(0, 1 - progress / 0.86) ** 1.9
    // It tips a little past its face, and rocks back.
    const rocking = Math.max(0, (progress - 0.7) / 0.3)
    const rock = 0.3 * Math.sin(Math.PI * rocking) ** 2 * Math.sin(1.5 * Math.PI * rocking)
    return {
      turn: compose(
        turnAbout(axis, 2 * Math.PI * TURNS * turned + rock),
        slerp(start.turn, end, turned),
      ),
      lift: lift + start.lift * (1 - smoothstep(0, 0.4, progress)),
      settled: start.settled * (1 - smoothstep(0, 0.1, progress)) + smoothstep(0.7, 0.95, progress),
    }
  }
}
