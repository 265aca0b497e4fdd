import { dot, lerp, mix, scale, subtract, type Vector } from '@pipkit/physics-core/internal'
import { areaOf, type Polygon, reversed } from '../appearance/projection/polygons'
import type { Patch } from '../appearance/projection/shading'
import { type Palette, toneRgb } from './palette'

// A die in a line of text is too small to show every shade, and a log of dice cannot afford an
// element for each. So the patches that are most alike are painted as one, and the faintest not at
// all. Each step is the one that changes the picture least, by area times the square of the change.

/** Only patches of one layer can be merged, since each layer lies over those before it. */
const LAYERS = ['silhouette', 'band', 'face', 'coat'] as const
type Layer = (typeof LAYERS)[number]

interface Weighed {
  patch: Patch
  layer: Layer
  /** How much of it can be seen. */
  area: number
  /** What it adds to the red, green and blue of the die's own colour. */
  change: Vector
}

/** The bands of the edges lie on each other and under the faces, so only this share of one shows. */
const SEEN_OF_BAND = 0.08
/** A coat in a clear die's own colour still hides the page, which may be this far from that colour. */
const PAGE_CONTRAST = 0.4
/** A step that costs less than this is taken even when there are elements to spare. */
const UNNOTICED = 3
/** In the picture's units: about a third of a pixel. */
const SHORTEST_SIDE = 1.4

function layerOf({ isBand, opacity }: Patch, depth: number): Layer {
  if (depth === 0) return 'silhouette'
  if (isBand) return 'band'
  return opacity === 1 ? 'face' : 'coat'
}

/** Leaves out each corner that is too near the one before to be told from it. */
function coarsened(polygon: Polygon): Polygon {
  let last = { x: Infinity, y: Infinity }
  return polygon.filter((point) => {
    if (Math.hypot(point.x - last.x, point.y - last.y) < SHORTEST_SIDE) return false
    last = point
    return true
  })
}

function weigh(patch: Patch, layer: Layer, palette: Palette): Weighed {
  const area = patch.polygons.reduce((sum, polygon) => sum + areaOf(polygon), 0)
  // Two that were wound opposite ways would make a hole where they overlap.
  const polygons = area < 0 ? patch.polygons.map(reversed) : patch.polygons
  return {
    patch: { ...patch, polygons: polygons.map(coarsened) },
    layer,
    area: Math.abs(area) * (patch.isBand ? SEEN_OF_BAND : 1),
    change: scale(subtract(toneRgb(palette, patch.tone), toneRgb(palette, 0)), patch.opacity),
  }
}

/** The square of a change of colour and of opacity. */
const errorOf = (change: Vector, opacity: number): number =>
  dot(change, change) + (PAGE_CONTRAST * opacity) ** 2

function costOfDropping({ patch, layer, area, change }: Weighed): number {
  return layer === 'coat' ? area * errorOf(change, patch.opacity) : Infinity
}

function costOfMerging(first: Weighed, second: Weighed): number {
  if (first.layer !== second.layer) return Infinity
  const area = (first.area * second.area) / (first.area + second.area)
  const opacity = first.patch.opacity - second.patch.opacity
  return area * errorOf(subtract(first.change, second.change), opacity)
}

function merge(first: Weighed, second: Weighed): Weighed {
  const area = first.area + second.area
  const paintOf = ({ patch, area }: Weighed): number => patch.opacity * area
  const paint = paintOf(first) + paintOf(second)
  const patch = {
    polygons: [...first.patch.polygons, ...second.patch.polygons],
    tone: lerp(first.patch.tone, second.patch.tone, paintOf(second) / paint),
    opacity: paint / area,
  }
  const change = mix(first.change, second.change, second.area / area)
  return { patch, layer: first.layer, area, change }
}

/** The patch at `depth` goes: into an earlier one, or altogether. */
interface Step {
  depth: number
  into?: number
  cost: number
}

function cheapestStep(left: Weighed[]): Step {
  let cheapest: Step = { depth: left.length - 1, cost: Infinity }
  for (let depth = 0; depth < left.length; depth++) {
    const dropping = costOfDropping(left[depth])
    if (dropping < cheapest.cost) cheapest = { depth, cost: dropping }
    for (let into = 0; into < depth; into++) {
      const cost = costOfMerging(left[into], left[depth])
      if (cost < cheapest.cost) cheapest = { depth, into, cost }
    }
  }
  return cheapest
}

/** Nearly the same picture in at most `most` patches. The first is taken to be the silhouette. */
export function condense(patches: Patch[], palette: Palette, most: number): Patch[] {
  const left = patches
    .map((patch, depth) => weigh(patch, layerOf(patch, depth), palette))
    .filter(({ patch, area }) => area * patch.opacity > 0)
    .sort((first, second) => LAYERS.indexOf(first.layer) - LAYERS.indexOf(second.layer))
  while (left.length > 1) {
    const { depth, into, cost } = cheapestStep(left)
    if (left.length <= most && cost > UNNOTICED) break
    const [gone] = left.splice(depth, 1)
    if (into !== undefined) left[into] = merge(left[into], gone)
  }
  return left.map(({ patch }) => patch)
}
