import { lerp } from '@pipkit/physics-core/internal'
import { areaOf, reversed } from '../appearance/projection/polygons'
import type { Patch } from '../appearance/projection/shading'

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
}

/** The bands of the edges lie on each other and under the faces, so only this share of one shows. */
const SEEN_OF_BAND = 0.08
/** How much a die's look changes from its own colour to each of these, and by being covered at all. */
const CONTRAST = { shade: 1, accent: 0.6, white: 0.8, cover: 0.3 }

function layerOf({ isBand, opacity }: Patch, place: number): Layer {
  if (place === 0) return 'silhouette'
  if (isBand) return 'band'
  return opacity === 1 ? 'face' : 'coat'
}

function weigh(patch: Patch, place: number): Weighed {
  const area = patch.polygons.reduce((sum, polygon) => sum + areaOf(polygon), 0)
  // Two that were wound opposite ways would make a hole where they overlap.
  const polygons = area < 0 ? patch.polygons.map(reversed) : patch.polygons
  return {
    patch: { ...patch, polygons },
    layer: layerOf(patch, place),
    area: Math.abs(area) * (patch.isBand ? SEEN_OF_BAND : 1),
  }
}

/** The square of how different two paints look. */
function difference(first: Paint, second: Paint): number {
  const gapIn = (shareOf: (tone: number) => number): number =>
    first.opacity * shareOf(first.tone) - second.opacity * shareOf(second.tone)
  const shade = CONTRAST.shade * gapIn((tone) => Math.max(0, -tone))
  const accent = CONTRAST.accent * gapIn((tone) => Math.max(0, 1 - Math.abs(tone - 1)))
  const white = CONTRAST.white * gapIn((tone) => Math.max(0, tone - 1))
  const cover = CONTRAST.cover * (first.opacity - second.opacity)
  return (accent + white - shade) ** 2 + (shade ** 2 + accent ** 2 + white ** 2) / 4 + cover ** 2
}

type Paint = Pick<Patch, 'tone' | 'opacity'>
const NO_PAINT: Paint = { tone: 0, opacity: 0 }

function costOfDropping({ patch, layer, area }: Weighed): number {
  return layer === 'coat' ? area * difference(patch, NO_PAINT) : Infinity
}

function costOfMerging(first: Weighed, second: Weighed): number {
  if (first.layer !== second.layer) return Infinity
  const area = (first.area * second.area) / (first.area + second.area)
  return area * difference(first.patch, second.patch)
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
  return { patch, layer: first.layer, area }
}

/** The patch at `place` goes: into an earlier one, or altogether. */
interface Step {
  place: number
  into?: number
  cost: number
}

function cheapestStep(left: Weighed[]): Step {
  let cheapest: Step = { place: left.length - 1, cost: Infinity }
  for (let place = 0; place < left.length; place++) {
    const dropping = costOfDropping(left[place])
    if (dropping < cheapest.cost) cheapest = { place, cost: dropping }
    for (let into = 0; into < place; into++) {
      const cost = costOfMerging(left[into], left[place])
      if (cost < cheapest.cost) cheapest = { place, into, cost }
    }
  }
  return cheapest
}

/** Nearly the same picture in at most `most` patches. The first is taken to be the silhouette. */
export function condense(patches: Patch[], most: number): Patch[] {
  if (patches.length <= most) return patches
  const left = patches.map(weigh).filter(({ patch, area }) => area * patch.opacity > 0)
  left.sort((first, second) => LAYERS.indexOf(first.layer) - LAYERS.indexOf(second.layer))
  while (left.length > most) {
    const { place, into } = cheapestStep(left)
    const [gone] = left.splice(place, 1)
    if (into !== undefined) left[into] = merge(left[into], gone)
  }
  return left.map(({ patch }) => patch)
}
