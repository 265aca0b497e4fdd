import type { SolidName } from '@pipkit/physics-core'
import { add, scale, solids } from '@pipkit/physics-core/internal'
import { Float32BufferAttribute, InstancedBufferGeometry } from 'three'
import type { Detail } from '../dice/dieGeometry'

/** The directions in which an outline is felt for. A corner between two of them is cut off. */
const SPOKES: Record<Detail, number> = { fine: 48, coarse: 10 }

/**
 * A wheel, for a die's shadow or its contact with the floor. In `position`, x and z are the
 * direction of a spoke, and y is 0 at the hub, 1 on the outline and 2 where the shade has faded.
 */
export function wheelGeometry(detail: Detail): InstancedBufferGeometry {
  const spokes = SPOKES[detail]
  const positions = [0, 0, 0]
  const indices: number[] = []
  for (let spoke = 0; spoke < spokes; spoke++) {
    const angle = (2 * Math.PI * spoke) / spokes
    for (const ring of [1, 2]) positions.push(Math.sin(angle), ring, Math.cos(angle))
    const here = 1 + 2 * spoke
    const next = 1 + 2 * ((spoke + 1) % spokes)
    indices.push(0, here, next, here, here + 1, next + 1, here, next + 1, next)
  }
  return new InstancedBufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
}

/** Each face of a solid as a fan round its middle, for the beam of light that it passes. */
export function causticGeometry(shape: SolidName): InstancedBufferGeometry {
  const { faces, vertices } = solids[shape]
  const positions: number[] = []
  const normals: number[] = []
  const middles: number[] = []
  const indices: number[] = []
  for (const { normal, corners } of faces) {
    const points = corners.map((corner) => vertices[corner])
    const middle = scale(points.reduce(add), 1 / points.length)
    const hub = positions.length / 3
    for (const point of [middle, ...points]) {
      positions.push(...point)
      normals.push(...normal)
      middles.push(...middle)
    }
    for (const corner of points.keys()) {
      indices.push(hub, hub + 1 + corner, hub + 1 + ((corner + 1) % points.length))
    }
  }
  return new InstancedBufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('faceMiddle', new Float32BufferAttribute(middles, 3))
}
