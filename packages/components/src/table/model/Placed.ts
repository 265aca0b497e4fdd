import type { DieBody } from '@pipkit/physics-core'
import type { Piece, Placement } from './Frame'
import { appearing, type TableThrow } from './TableThrow'

/** One body of a throw, and where it is. */
export interface Placed {
  thrown: TableThrow
  body: DieBody
  placement: Placement
}

/** A throw's bodies at `placements`. Those of a throw that appeared late are still appearing. */
export function placeAll(thrown: TableThrow, placements: Placement[], time: number): Placed[] {
  const age = time - (thrown.lateAt ?? -Infinity)
  return placements.map((placement, body) => {
    const shown = thrown.inherited[body] ? placement : appearing(placement, age)
    return { thrown, body: thrown.bodies[body], placement: shown }
  })
}

export const visibleOf = (dice: Placed[]): Set<Placed> =>
  new Set(dice.filter(({ placement }) => placement.size > 0))

export function pieceOf({ thrown, body, placement }: Placed): Piece {
  const look = thrown.look(body, thrown.roll)
  const { shape, face } = body
  const origin = { throwId: thrown.id, body: thrown.bodies.indexOf(body) }
  const { opacity, inCup = 0 } = placement
  // A shadow that faded only as fast as its die would show through it as a stain.
  const shadow = opacity ** 2 * (1 - inCup)
  return { shape, face, ...placement, look, shadow, ...origin }
}
