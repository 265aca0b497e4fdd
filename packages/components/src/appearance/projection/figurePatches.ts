import type { SolidName } from '@pipkit/physics-core'
import {
  add,
  normalize,
  rotate,
  smoothstep,
  turnAbout,
  type Vector,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../appearances'
import { boundsOf, type Point } from '../camera'
import { createCache } from '../createCache'
import { toPoint } from './contour'
import { type Detail, FIGURES, type FigureName, type Specks } from './figures'
import { scatter } from './noise'
import type { SolidOnScreen } from './onScreen'
import { clip, type Polygon } from './polygons'
import { Relief } from './Relief'
import type { Patch } from './shading'
import { onSkin, type Skin, skinsOf } from './skins'

/** Which figure a die has, where it was cut from, and how closely it is seen. */
interface Cutting {
  figure: FigureName
  cut: number
  detail: Detail
}

/** For each layer of a figure, its polygons on one face, in the die's own coordinates. */
type FaceFigure = Vector[][][]

/** After so many, dice repeat. Each cut takes a few milliseconds to work out. */
const CUTS = 12
const MOST_KNOWN_FACES = 2000
/** Multiplies a figure's `spacing`, for each detail. */
const COARSENESS: Record<Detail, number> = { coarse: 3.5, medium: 1.8, fine: 1 }
/** How many radians of a flake's flashing pass as its face turns through one. */
const FLASH_RATE = 7
/** A flake is lit while the cosine of its phase is above the first, and flashes above the second. */
const LIT = 0.35
const FLASHING = 0.95
const UNLIT_OPACITY = 0.33
/** Nothing flashes this near the middle of a face, where it could be taken for part of the label. */
const LABEL_ROOM = 0.24
/** On a small die, a face that looks at the viewer less than this is too thin to show a pattern. */
const SLIVER = 0.3
const FLASH_TONE = 1.8
const STAR_WAIST = 0.2

/** Carries a point of the die to its place in the block that it was cut from. */
function placeInBlock(cut: number): (local: Vector) => Vector {
  const random = (draw: number): number => scatter(8 * cut + draw) - 0.5
  const turn = turnAbout(normalize([random(0), random(1), random(2)]), 1 + 6 * random(3))
  // Along the trunk of a tree, and never far from its heart.
  const shift: Vector = [7 * cut, 1 + random(4), 2 * random(5)]
  return (local) => add(rotate(turn, local), shift)
}

function strew({ count, radius, corners }: Specks, { outline }: Skin, seed: number): Polygon[] {
  const { left, top, right, bottom } = boundsOf(outline)
  let draws = seed * 10_000
  const random = (): number => scatter(draws++)
  const specks = Array.from({ length: Math.round(count * (right - left) * (bottom - top)) }, () => {
    const x = left + random() * (right - left)
    const y = top + random() * (bottom - top)
    const size = radius * (0.45 + random() ** 2)
    const start = random()
    return Array.from({ length: corners }, (_, corner): Point => {
      const angle = (2 * Math.PI * (corner + start)) / corners
      const reach = size * (0.6 + 0.8 * random())
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) }
    })
  })
  return specks.map((speck) => clip(speck, outline)).filter((speck) => speck.length > 2)
}

function grow(skin: Skin, face: number, { figure, cut, detail }: Cutting): FaceFigure {
  const { heightAt, spacing, [detail]: layers } = FIGURES[figure]
  const toBlock = placeInBlock(cut)
  const relief = new Relief(skin.outline, spacing * COARSENESS[detail], (point) =>
    heightAt(toBlock(onSkin(skin, point))),
  )
  return layers.map((layer, at) => {
    const polygons =
      'count' in layer
        ? strew(layer, skin, 1000 * cut + 10 * face + at)
        : layer
            .ranges({ from: relief.lowest, to: relief.highest })
            .flatMap(({ from, to }) => relief.between(from, to))
    return polygons.map((polygon) => polygon.map((point) => onSkin(skin, point)))
  })
}

const known = /* @__PURE__ */ createCache<FaceFigure>(MOST_KNOWN_FACES)

function figureOn(shape: SolidName, face: number, cutting: Cutting): FaceFigure {
  const cut = cutting.cut % CUTS
  const key = `${shape} ${face} ${cutting.figure} ${cut} ${cutting.detail}`
  return known(key, () => grow(skinsOf(shape)[face], face, { ...cutting, cut }))
}

/** A star of four rays. */
function starAt({ x, y }: Point, radius: number): Polygon {
  return Array.from({ length: 8 }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : STAR_WAIST * radius
    const angle = (corner * Math.PI) / 4
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) }
  })
}

/** Sorts each near face's flakes by how they catch the light. Each lies at its own angle. */
function flakePatches(solid: SolidOnScreen, flakes: Polygon[][], specks: Specks): Patch[] {
  const { tone, opacity, radius, flash = 0 } = specks
  const { shape, near, toScreen, unit } = solid
  const [x, y] = toScreen([0, 0, 0])
  // Further out, a flash's rays might stand out of the die.
  const room = unit * (appearanceOf(shape).hull.inradius - flash * radius)
  const unlit: Polygon[] = []
  const lit: Polygon[] = []
  const flashes: Polygon[] = []
  for (const [at, { normal, index: face }] of near.entries()) {
    const [labelX, labelY] = toScreen(skinsOf(shape)[face].middle)
    const mayFlash = (point: Point): boolean =>
      Math.hypot(point.x - x, point.y - y) < room &&
      Math.hypot(point.x - labelX, point.y - labelY) > LABEL_ROOM * unit
    for (const [index, flake] of flakes[at].entries()) {
      const lean = normal[0] * Math.cos(index) + normal[1] * Math.sin(index)
      const caught = Math.cos(2 * Math.PI * scatter(index) + FLASH_RATE * lean)
      if (caught > LIT) lit.push(flake)
      else unlit.push(flake)
      const strength = flash * smoothstep(FLASHING, 1, caught) * scatter(-index) ** 3
      if (strength > 1 && mayFlash(flake[0])) {
        flashes.push(starAt(flake[0], strength * radius * unit))
      }
    }
  }
  return [
    { polygons: unlit, tone, opacity: UNLIT_OPACITY * opacity },
    { polygons: lit, tone, opacity },
    { polygons: flashes, tone: FLASH_TONE, opacity: 1 },
  ]
}

/** The pattern on a die's near faces: one patch for each of its layers. */
export function figurePatches(solid: SolidOnScreen, cutting: Cutting): Patch[] {
  const { shape, toScreen } = solid
  const isCoarse = cutting.detail === 'coarse'
  const near = solid.near.filter(({ normal }) => !isCoarse || normal[2] > SLIVER)
  const faces = near.map(({ index }) => figureOn(shape, index, cutting))
  const patches = FIGURES[cutting.figure][cutting.detail].flatMap((layer, at): Patch[] => {
    const seen = faces.map((face) =>
      face[at].map((polygon) => polygon.map((point) => toPoint(toScreen(point)))),
    )
    if ('flash' in layer) return flakePatches({ ...solid, near }, seen, layer)
    return [{ polygons: seen.flat(), tone: layer.tone, opacity: layer.opacity }]
  })
  return patches.filter(({ polygons }) => polygons.length > 0)
}
