import type { Vector } from '@pipkit/physics-core/internal'
import { BufferGeometry, Float32BufferAttribute } from 'three'
import { besideRim, type RimPoint } from '../../../model/rim'

/** A point of a cross-section that is swept along a path. */
export interface Station {
  /** From the path, outwards. */
  out: number | 'centre'
  height: number
  /** Of its normal, from straight up towards the outside. */
  tilt: number
}

/** A cross-section, listed from the inside outwards, and the closed path that it follows. */
interface Sweep {
  path: RimPoint[]
  section: Station[]
}

export const UPRIGHT: number = Math.PI / 2
const BEVEL_STEPS = 6

/** A quarter circle that touches the height `top`, round a centre that is `out` from the path. */
export function bevel(
  edge: { out: number; top: number; radius: number },
  firstTilt: number,
): Station[] {
  const { out, top, radius } = edge
  return Array.from({ length: BEVEL_STEPS + 1 }, (_, step) => {
    const tilt = firstTilt + (UPRIGHT * step) / BEVEL_STEPS
    return { out: out + radius * Math.sin(tilt), height: top - radius * (1 - Math.cos(tilt)), tilt }
  })
}

function centreOf(path: RimPoint[], height: number): Vector {
  const meanOf = (axis: number): number =>
    path.reduce((sum, { position }) => sum + position[axis], 0) / path.length
  return [meanOf(0), height, meanOf(2)]
}

/** One geometry for all the sweeps. Their vertices come in order, a ring for each station. */
export function sweep(sweeps: Sweep[]): BufferGeometry {
  const positions: number[] = []
  const normals: number[] = []
  const indices: number[] = []
  for (const { path, section } of sweeps) {
    const around = path.length
    for (const [station, { out, height, tilt }] of section.entries()) {
      const ring = positions.length / 3
      for (const [step, point] of path.entries()) {
        const [x, , z] = point.outward
        positions.push(
          ...(out === 'centre' ? centreOf(path, height) : besideRim(point, out, height)),
        )
        normals.push(x * Math.sin(tilt), Math.cos(tilt), z * Math.sin(tilt))
        if (station === 0) continue
        const here = ring + step
        const next = ring + ((step + 1) % around)
        indices.push(here - around, next - around, next, here - around, next, here)
      }
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
}
