import type { Hand } from './Hand'
import type { Playback } from './Playback'
import type { PlayRequest } from './Preparer'
import type { RunnerSettings } from './RunnerSettings'
import type { SharedThrows } from './SharedThrows'
import type { Table } from './Table'
import type { TableTime } from './TableTime'

/**
 * detached → resting → throwing → fading → resting. Dice at rest can be picked up (carrying), and
 * a new roll starts from any state. Fading is the time that effects need after the dice rest.
 * Sharing stands for all of those on a table whose rolls are concurrent.
 */
export type RunnerState =
  | { name: 'detached' | 'resting' }
  | { name: 'carrying'; hand: Hand }
  | { name: 'throwing'; playing: Playback; request: PlayRequest }
  | { name: 'fading'; playing: Playback }
  | { name: 'sharing'; shared: SharedThrows }

/** The runner, as its parts see it. */
export interface RunnerHost {
  table: Table
  time: TableTime
  getSettings(): RunnerSettings
  getState(): RunnerState
  isRendererReady(): boolean
  enter(state: RunnerState): void
  /** Has the clock run the state, until another is entered. */
  wake(): void
  onChange(): void
}

/** Ends what a state had going. */
export function leave(state: RunnerState): void {
  if ('playing' in state) state.playing.stop()
  if (state.name === 'sharing') state.shared.stop()
}

/** Whether a state has throws, which move the table's time on by themselves. */
export const isPlaying = (state: RunnerState): boolean =>
  'playing' in state || state.name === 'sharing'
