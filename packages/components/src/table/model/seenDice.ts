import { add, solids } from '@pipkit/physics-core/internal'
import { type Box, project } from '../../appearance/camera'
import type { SeenDie } from './labels'
import type { Table } from './Table'
import { placeBodies, type TableThrow } from './TableThrow'

/** The numeral or the pips on top of a die are within this many units of the middle. */
const RESULT_RADIUS = 0.45

/** Where a throw's bodies appear in the wide picture, once they and the camera have come to rest. */
export function seenAtRest(table: Table, thrown: TableThrow): SeenDie[] {
  const camera = table.rig.wideAt(Infinity)
  const placements = table.contents.arranged(thrown, placeBodies(thrown, Infinity), Infinity)
  return placements.map(({ position, size }, body) => {
    const { radius, inradius } = solids[thrown.bodies[body].shape]
    const { x, y, scale } = project(camera, position)
    const top = project(camera, add(position, [0, inradius * size, 0]))
    return {
      outline: { x, y, radius: radius * size * scale },
      result: { x: top.x, y: top.y, radius: RESULT_RADIUS * size * top.scale },
    }
  })
}

/** The part of the wide picture that stays on the stage when the camera has moved in. */
export function boundsAtRest({ rig, viewport: { width, height } }: Table): Box {
  const { left, top, size } = rig.shotAt(Infinity)
  return {
    left: left * width,
    top: top * height,
    right: (left + size) * width,
    bottom: (top + size) * height,
  }
}
