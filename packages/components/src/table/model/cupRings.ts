import { addScaled, rotate, type Vector } from '@pipkit/physics-core/internal'
import type { Cup } from './Frame'

/** How far the binding reaches down from the lip, inside and out, and up from the foot. */
export const BINDING_DEPTH = 0.42

/** Where a point of the cup's own space is on the table. */
export const onCup = ({ position, quaternion, size }: Cup, local: Vector): Vector =>
  addScaled(position, rotate(quaternion, local), size)

export const heightOf = ({ profile }: Cup): number =>
  Math.max(...profile.map(({ height }) => height))

export const radiusOf = ({ profile }: Cup): number =>
  Math.max(...profile.map(({ radius }) => radius))

export const middleOf = (cup: Cup): Vector => onCup(cup, [0, heightOf(cup) / 2, 0])

/** A ring of `count` points on the table for each point of the cup's profile. */
export function cupRings(cup: Cup, count: number): Vector[][] {
  return cup.profile.map(({ radius, height }) =>
    Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count
      return onCup(cup, [radius * Math.sin(angle), height, radius * Math.cos(angle)])
    }),
  )
}
