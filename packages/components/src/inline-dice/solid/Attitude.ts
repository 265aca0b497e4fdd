import type { Quaternion } from '../../appearance/space'

/** How an inline die is held in one frame. */
export interface Attitude {
  turn: Quaternion
  /** Its height above the page: 0 at rest, and about 1 at the top of a hop. */
  lift: number
  /** 1 at rest, where the result stands out, and 0 in the air. */
  settled: number
}
