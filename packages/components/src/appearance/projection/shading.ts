import { addScaled, dot, normalize, smoothstep, type Vector } from '@pipkit/physics-core/internal'
import { contour, VIEWER } from './contour'
import type { Finish } from './finishes'
import { flatOf, type SolidOnScreen, skinOutlineOf, type View } from './onScreen'
import { middleOf, type Polygon, pierced, windingAt } from './polygons'

/** How a die is seen, and what it is made of. */
export interface Studio extends View {
  finish: Finish
  roughness: number
  /** Gives all the edges this one tone, in place of shading them. That is far cheaper. */
  edgeTone?: number
  /** A whole number that says where its pattern or texture is cut from. */
  cut?: number
  /** Whether a picture will cover it, in place of its pattern. */
  isTextured?: boolean
  /** Whether its labels are paler than it is. A clear die is then dusky behind them, not milky. */
  hasPaleInk?: boolean
  /** The edges of a moving die get fewer shades, which nobody has time to count. */
  isMoving?: boolean
}

/** Polygons of one colour. One that is wound backwards is a hole. */
export interface Patch {
  polygons: Polygon[]
  /** See `Finish`. */
  tone: number
  opacity: number
  /** One of the nested shades of the rounded edges, which the faces then cover. */
  isBand?: true
}

/** A highlight on whatever faces nearly along `axis`. */
interface Glint {
  axis: Vector
  /** It reaches the normals whose dot product with `axis` is within this of 1. */
  spread: number
  tone: number
  opacity: number
}

// How lit a surface is means the dot product of its normal with the light.

/** A surface lit this squarely has the die's own colour. */
const PLAINLY_LIT = 0.8
/** No visible surface faces further from the light than this. */
const LEAST_LIT = -0.6
/** With few shades the darkest covers much of an edge, so it is lit this much instead. */
const HALF_LIT = 0.2
const FEW_SHADES = 4
const MOST_SHADES = 26
const SHADES_PER_PIXEL = { still: 1.7, moving: 0.8 }
const SHADES_PER_GLINT_RING = 4
/** How quickly the light and dark bands of polished metal follow one another. */
const MIRROR_RATE = 9
/** A whole face takes only this share of a glint, which would otherwise hide its label. */
const FACE_GLINT = 0.1
/** A second, weaker highlight from the right keeps the edges in the shade apart. */
const FILL_LIGHT = normalize([0.7, 0.42, 0.58])

export function toneOf(lit: number, { shine, shade, mirror = 0 }: Finish): number {
  const beyondPlain = lit - PLAINLY_LIT
  const glow = Math.max(0, beyondPlain / (1 - PLAINLY_LIT)) ** 2 * shine
  const shadow = Math.min(0, beyondPlain) * shade
  return Math.max(-1, glow + shadow + mirror * Math.sin(MIRROR_RATE * beyondPlain))
}

/** The highlights on a die whose rounded edges are `edgePixels` wide. */
function glintsOf({ light, roughness }: Studio, edgePixels: number): Glint[] {
  // An edge that is hardly a pixel wide would be all highlight.
  const gloss = (1 - roughness) * Math.min(1, 0.15 + 0.3 * edgePixels)
  const spread = 0.05 + 0.12 * roughness
  return [
    { axis: normalize(addScaled(light, VIEWER, 0.3)), spread, tone: 2, opacity: 0.95 * gloss },
    { axis: FILL_LIGHT, spread, tone: 1.3, opacity: 0.36 * gloss },
  ]
}

function shadesOf({ edgePixels }: SolidOnScreen, { isMoving }: Studio): number {
  const perPixel = isMoving ? SHADES_PER_PIXEL.moving : SHADES_PER_PIXEL.still
  return Math.min(MOST_SHADES, 1 + Math.round(perPixel * edgePixels))
}

/** Shades the rounded edges with ever smaller and brighter bands. */
export function shadeEdges(solid: SolidOnScreen, studio: Studio): Patch[] {
  const { light, finish } = studio
  const shades = shadesOf(solid, studio)
  const darkest = toneOf(shades > FEW_SHADES ? LEAST_LIT : HALF_LIT, finish)
  const patches: Patch[] = [
    { isBand: true, polygons: [contour(solid.inner)], tone: darkest, opacity: 1 },
  ]

  // The bands crowd towards the light, where the tone changes fastest.
  const litAt = (shade: number): number => 1 - (1 - LEAST_LIT) * (1 - shade / shades) ** 1.3
  for (let shade = 1; shade < shades; shade++) {
    const band = contour(solid.inner, light, litAt(shade))
    patches.push({
      isBand: true,
      polygons: [band],
      tone: toneOf(litAt(shade + 0.5), finish),
      opacity: 1,
    })
  }
  return patches
}

/** The near faces, each in one tone. */
export function shadeFaces(solid: SolidOnScreen, { finish }: Studio): Patch[] {
  // The face that looks at the viewer comes last. In a flat die's stack of boxes, that is the one
  // which a contrast checker takes for the background of the number.
  const faces = [...solid.near].sort((a, b) => a.normal[2] - b.normal[2])
  return faces.map((face) => {
    const tone = toneOf(face.lit, finish)
    // A whole face as bright as an edge would wash out its label.
    return {
      polygons: [flatOf(solid, face)],
      tone: Math.min(tone, tone / 2),
      opacity: 1,
    }
  })
}

/** Darkens whatever has been laid on the faces that are turned from the light. */
export function shadeSkins(solid: SolidOnScreen, strength: number): Patch[] {
  return solid.near
    .filter(({ lit }) => lit < PLAINLY_LIT)
    .map((face) => ({
      polygons: [skinOutlineOf(solid, face)],
      tone: -1,
      opacity: Math.min(1, strength * (PLAINLY_LIT - face.lit)),
    }))
}

/** The rounded edges whose normals have a dot product of at least `level` with `axis`. */
export function edgesFacing(solid: SolidOnScreen, axis: Vector, level: number): Polygon[] {
  const outline = contour(solid.inner, axis, level)
  // A contour of few steps may pass by a face that is only just within it. A hole there would fill.
  const within = solid.near
    .filter(({ normal }) => dot(normal, axis) > level)
    .map((face) => flatOf(solid, face))
    .filter((flat) => windingAt([outline], middleOf(flat)) !== 0)
  return pierced(outline, within)
}

/** The highlights, which lie over everything else. */
export function glintPatches(solid: SolidOnScreen, studio: Studio): Patch[] {
  const patches: Patch[] = []
  const rings = Math.ceil(shadesOf(solid, studio) / SHADES_PER_GLINT_RING)
  for (const { axis, spread, tone, opacity } of glintsOf(studio, solid.edgePixels)) {
    for (let ring = 1; ring <= rings; ring++) {
      const polygons = edgesFacing(solid, axis, 1 - spread * (ring / rings) ** 1.5)
      patches.push({ polygons, tone, opacity: opacity / rings })
    }
    for (const face of solid.near) {
      const caught = FACE_GLINT * smoothstep(1 - spread, 1, dot(face.normal, axis))
      if (caught > 0) {
        patches.push({
          polygons: [flatOf(solid, face)],
          tone,
          opacity: opacity * caught,
        })
      }
    }
  }
  return patches
}
