import { offset, rotate, type Vector } from '../../../appearance/space'
import type { Cup } from '../../model/Scene'

/** A ring of `count` points on the table for each point of the cup's profile. */
export function cupRings({ profile, position, quaternion, size }: Cup, count: number): Vector[][] {
  return profile.map(([radius, height]) =>
    Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count
      const local: Vector = [radius * Math.sin(angle), height, radius * Math.cos(angle)]
      return offset(position, rotate(quaternion, local), size)
    }),
  )
}
