import { roll, simulate } from '@pipkit/physics-core'
import { createArena } from '../../../../physics-core/src/arena/Arena'
import { resolveLook } from '../model/look'
import { Table } from '../model/Table'

const readHex = (css) => css.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16) / 255)

/** A look whose colours are all written as #rrggbb, which needs no browser. */
export const lookOf = (props = {}) => resolveLook(props, readHex)

export const createTable = (props) => new Table(lookOf(props))

/** A roll and its trajectory, ready to be put on a table. */
export function throwOf(notation, options = {}, simulation = {}) {
  const rolled = roll(notation, { seed: 1, ...options })
  return { roll: rolled, trajectory: simulate(rolled, simulation) }
}

/** A regular polygon whose first corner is at `bearing`, from +x towards +z. */
export const polygonArena = (corners, radius, bearing = 0) =>
  createArena(
    Array.from({ length: corners }, (_, corner) => {
      const angle = bearing - (2 * Math.PI * corner) / corners
      return { x: radius * Math.cos(angle), z: radius * Math.sin(angle) }
    }),
  )

export const distance = (a, b) => Math.hypot(...a.map((part, at) => part - b[at]))
