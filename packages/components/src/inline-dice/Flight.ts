import type { Showing } from './Showing'

/** One roll of an inline die, from leaving its last value to landing on the next. */
export interface Flight {
  from?: Showing
  /** Seconds for which it lies still first. */
  wait?: number
  done?(): void
}

export const ROLL_SECONDS = 1.1
