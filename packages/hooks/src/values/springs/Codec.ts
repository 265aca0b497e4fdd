import type { Track } from './Track'

/** A number for one track, and that track's place in a stagger. */
export type Goal = [key: string, value: number, order: number]

/** Only a whole target drops the keys that it leaves out. The others are named as in errors. */
export type Use = 'whole' | 'target' | 'from' | 'impulse'

/** Translates between a user's value and the numbers that are animated. */
export interface Codec<T> {
  /** Checks the input, then adds and removes tracks to suit it. */
  split(input: unknown, tracks: Map<string, Track>, use: Use): Goal[]
  /** Builds a value from the number that `read` gives for each track. */
  join(tracks: Map<string, Track>, read: (track: Track) => number): T
}
