import { BufferGeometry, Float32BufferAttribute } from 'three'
import type { Detail } from './dieGeometry'

interface Wheel {
  /** The directions in which the outline is felt for. A corner between two of them is cut off. */
  spokes: number
  /** How far the dark of a contact spreads, in u; 0 for the shadow. */
  reach: number
}

const WHEELS: Record<Detail, Wheel[]> = {
  fine: [
    { spokes: 48, reach: 0 },
    { spokes: 48, reach: 0.7 },
  ],
  coarse: [
    { spokes: 10, reach: 0 },
    { spokes: 10, reach: 0.6 },
  ],
}

/**
 * Two wheels, for a die's shadow and its contact with the floor. In `position`, x and z are the
 * direction of a spoke, and y is 0 at the hub, 1 on the outline and 2 where the shade has faded.
 */
export function shadowGeometry(detail: Detail): BufferGeometry {
  const positions: number[] = []
  const reaches: number[] = []
  const indices: number[] = []
  for (const { spokes, reach } of WHEELS[detail]) {
    const hub = reaches.length
    positions.push(0, 0, 0)
    reaches.push(reach)
    for (let spoke = 0; spoke < spokes; spoke++) {
      const angle = (2 * Math.PI * spoke) / spokes
      for (const ring of [1, 2]) positions.push(Math.sin(angle), ring, Math.cos(angle))
      reaches.push(reach, reach)
      const here = hub + 1 + 2 * spoke
      const next = hub + 1 + 2 * ((spoke + 1) % spokes)
      indices.push(hub, here, next, here, here + 1, next + 1, here, next + 1, next)
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('contactReach', new Float32BufferAttribute(reaches, 1))
}
