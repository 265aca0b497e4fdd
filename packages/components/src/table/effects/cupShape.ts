import type { Vector } from '@pipkit/physics-core/internal'
import type { Cup } from '../model/Frame'
import { onSpiral } from '../model/Hand'

/** A cup that fits round some dice, in its own space. */
export interface CupShape {
  /** Where each die sits. */
  slots: Vector[]
  height: number
  /** The inner edge of the lip. */
  mouth: { radius: number; height: number }
  outerRadius: number
  profile: Cup['profile']
}

/** The room that one die needs. */
const SPACE = 1.6
/** From a die's centre to the leather. */
const CLEARANCE = 0.95
/** The thickness of the leather. */
const WALL = 0.16
/** How much wider the mouth is than the base. */
const FLARE = 0.25
/** How far the top of the cup is above the centres of its highest dice. */
const HEADROOM = 1.2
/** The least height, in radii of the base. */
const SLENDERNESS = 1.6
/** So few dice make a single layer. */
const MOST_IN_ONE_LAYER = 3
/** A layer of so few is a ring, and one of more is a spiral. */
const MOST_IN_A_RING = 5

function placeInLayer(place: number, perLayer: number, turn: number): Vector {
  if (perLayer === 1) return [0, 0, 0]
  if (perLayer > MOST_IN_A_RING) return onSpiral(place, 0.58 * SPACE, turn)
  const radius = SPACE / 2 / Math.sin(Math.PI / perLayer)
  const angle = (2 * Math.PI * place) / perLayer + turn
  return [radius * Math.cos(angle), 0, radius * Math.sin(angle)]
}

/** Packs dice layer on layer, each turned a radian from the last, and fits a cup round them. */
export function cupShapeFor(count: number): CupShape {
  const perLayer = count <= MOST_IN_ONE_LAYER ? count : Math.ceil(count ** (2 / 3))
  const slots = Array.from({ length: count }, (_, die): Vector => {
    const layer = Math.floor(die / perLayer)
    const [x, , z] = placeInLayer(die % perLayer, perLayer, layer)
    return [x, WALL + CLEARANCE + SPACE * layer, z]
  })
  const base = Math.max(...slots.map(([x, , z]) => Math.hypot(x, z))) + CLEARANCE
  const height = Math.max(slots[count - 1][1] + HEADROOM, SLENDERNESS * base)
  const mouth = { radius: base + FLARE, height: height - 0.08 }
  const outerRadius = mouth.radius + WALL + 0.05
  const profile = [
    // The underside, and up the outside.
    { radius: 0, height: 0 },
    { radius: base, height: 0 },
    { radius: base + WALL, height: 0.12 },
    { radius: mouth.radius + WALL - 0.03, height: height - 0.3 },
    // The rolled lip.
    { radius: outerRadius, height: height - 0.22 },
    { radius: outerRadius, height: height - 0.06 },
    { radius: mouth.radius + WALL / 2, height },
    mouth,
    // Down the inside, and the bottom.
    { radius: base, height: WALL + 0.08 },
    { radius: base - 0.1, height: WALL },
    { radius: 0, height: WALL },
  ]
  return { slots, height, mouth, outerRadius, profile }
}
