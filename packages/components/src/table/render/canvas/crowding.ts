import { floorScale } from '../../model/camera'
import type { Frame } from '../../model/Frame'

/** The more dice there are, the more plainly each is drawn: detail would cost frames. */
export type Crowding = 'few' | 'many' | 'crowd'

const MOST_OF_A_FEW = 14
/** A crowd is more dice than this, with fewer CSS pixels than this to a unit. */
const CROWD = { count: 30, scale: 40 }

export function crowdingOf({ pieces, finalCamera }: Frame): Crowding {
  const count = pieces.filter(({ size }) => size > 0).length
  if (count > CROWD.count && floorScale(finalCamera) < CROWD.scale) return 'crowd'
  return count > MOST_OF_A_FEW ? 'many' : 'few'
}
