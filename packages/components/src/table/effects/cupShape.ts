import { lerp, type Vector } from '@pipkit/physics-core/internal'
import { BINDING_DEPTH } from '../model/cupRings'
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
const WALL = 0.14
/** How far a binding stands out from the leather. */
const BINDING_THICKNESS = 0.04
const LIP_STEPS = 6
/** In 2D each step is one shade darker. */
const LINING_STEPS = 7
/** How much wider the mouth is than the base. */
const FLARE = 0.25
/** How far the top of the cup is above the centres of its highest dice. */
const HEADROOM = 1.2
/** The least height, in radii of the base. */
const SLENDERNESS = 1.9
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

/** The cross-section of a cup, from the inner radius of its base and its height. */
function profileOf(base: number, top: number): Cup['profile'] {
  const at = (height: number, out: number): Cup['profile'][number] => ({
    radius: lerp(base, base + FLARE, height / top) + out,
    height,
  })
  const bound = WALL + BINDING_THICKNESS
  const roll = WALL / 2 + BINDING_THICKNESS
  const lip = Array.from({ length: LIP_STEPS + 1 }, (_, step) => {
    const angle = (Math.PI * step) / LIP_STEPS
    return at(top - roll * (1 - Math.sin(angle)), WALL / 2 + roll * Math.cos(angle))
  })
  const underLip = top - BINDING_DEPTH
  const lining = Array.from({ length: LINING_STEPS + 1 }, (_, step) =>
    at(lerp(underLip, 2 * WALL, step / LINING_STEPS), 0),
  )
  return [
    // The underside, and the binding round the foot.
    { radius: 0, height: 0 },
    at(0, WALL / 2),
    at(BINDING_THICKNESS, WALL),
    at(WALL, bound),
    at(BINDING_DEPTH - BINDING_THICKNESS, bound),
    // Up the outside, and over the lip.
    at(BINDING_DEPTH, WALL),
    at(underLip, WALL),
    at(underLip + BINDING_THICKNESS, bound),
    ...lip,
    at(underLip + BINDING_THICKNESS, -BINDING_THICKNESS),
    // Down the lining, and the bottom.
    ...lining,
    at(WALL, -WALL),
    { radius: 0, height: WALL },
  ]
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
  const profile = profileOf(base, height)
  const outerRadius = Math.max(...profile.map(({ radius }) => radius))
  return { slots, height, mouth: { radius: base + FLARE, height }, outerRadius, profile }
}
