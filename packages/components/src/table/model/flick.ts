import type { Flick } from '@pipkit/physics-core'
import { length, scale, subtract, type Vector } from '@pipkit/physics-core/internal'
import { type ArenaShape, grow, keepInside } from './arena'

/** Where the pointer was, at the height of the hand. */
export interface DragSample {
  milliseconds: number
  point: Vector
}

/** The throw follows the last this many milliseconds of the gesture. */
const RECENT_MS = 90
/** Crossing the arena this many times a second gives a throw of the usual strength. */
const USUAL_CROSSINGS = 1.5
/** A gentler release puts the dice back. */
const WEAKEST_FLICK = 0.18
/** Any throw has at least the strength to tumble. */
const WEAKEST_THROW = 0.6
/** How far the hand stays from the walls. */
const WALL_CLEARANCE = 1.5

/** The nearest place to `point` at which dice can be carried. */
export const withinReach = (arena: ArenaShape, point: Vector): Vector =>
  keepInside(grow(arena, -WALL_CLEARANCE), point)

/** The throw that a drag of two or more samples ends in, unless it is too gentle. */
export function flickOf(samples: DragSample[], arena: ArenaShape): Flick | undefined {
  const last = samples[samples.length - 1]
  const ageOf = ({ milliseconds }: DragSample): number => last.milliseconds - milliseconds
  // On a slow device no sample is recent, and the last one may only repeat the one before.
  const first =
    samples.find((sample) => ageOf(sample) > 0 && ageOf(sample) <= RECENT_MS) ??
    samples[Math.max(0, samples.length - 3)]
  const seconds = Math.max(1, ageOf(first)) / 1000
  const usualTravel = USUAL_CROSSINGS * Math.max(arena.width, arena.depth) * seconds
  const velocity = scale(subtract(last.point, first.point), 1 / usualTravel)
  const strength = length(velocity)
  if (Number.isNaN(strength) || strength < WEAKEST_FLICK) return undefined
  const [x, , z] = scale(velocity, Math.max(1, WEAKEST_THROW / strength))
  const [atX, , atZ] = withinReach(arena, last.point)
  return { x, z, at: [atX, atZ] }
}
