import { addScaled, normalize, type Vector } from '@pipkit/physics-core/internal'
import type { Camera, Point } from '../camera'
import { contour, type RoundedHull, VIEWER } from './contour'
import type { Finish } from './finishes'

/** How a die is seen and lit. */
export interface Studio {
  camera: Camera
  /** Towards the light, in screen space. */
  light: Vector
  finish: Finish
  roughness: number
  /** One screen pixel in the camera's units. A smaller die is drawn with less detail. */
  pixel: number
  /** Gives all the edges this one tone, in place of shading them. That is far cheaper. */
  edgeTone?: number
}

/** Polygons of one colour. */
export interface Patch {
  polygons: Point[][]
  /** See `Finish`. */
  tone: number
  opacity: number
}

/** A highlight on whatever faces nearly along `axis`. */
export interface Glint {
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
const SHADES_PER_PIXEL = 1.7
const SHADES_PER_GLINT_RING = 4
/** How quickly the light and dark bands of polished metal follow one another. */
const MIRROR_RATE = 9
/** A second, weaker highlight from the right keeps the edges in the shade apart. */
const FILL_LIGHT = normalize([0.7, 0.42, 0.58])

export function toneOf(lit: number, { shine, shade, mirror = 0 }: Finish): number {
  const beyondPlain = lit - PLAINLY_LIT
  const glow = Math.max(0, beyondPlain / (1 - PLAINLY_LIT)) ** 2 * shine
  const shadow = Math.min(0, beyondPlain) * shade
  return Math.max(-1, glow + shadow + mirror * Math.sin(MIRROR_RATE * beyondPlain))
}

/** The highlights on a die whose rounded edges are `edgePixels` wide. */
export function glintsOf({ light, roughness }: Studio, edgePixels: number): Glint[] {
  // An edge that is hardly a pixel wide would be all highlight.
  const gloss = (1 - roughness) * Math.min(1, 0.15 + 0.3 * edgePixels)
  const spread = 0.05 + 0.12 * roughness
  return [
    { axis: normalize(addScaled(light, VIEWER, 0.3)), spread, tone: 2, opacity: 0.95 * gloss },
    { axis: FILL_LIGHT, spread, tone: 1.3, opacity: 0.36 * gloss },
  ]
}

/** Shades the rounded edges with ever smaller and brighter bands, then lays the glints on them. */
export function shadeEdges(hull: RoundedHull, studio: Studio, edgePixels: number): Patch[] {
  const { light, finish } = studio
  const shades = Math.min(MOST_SHADES, 1 + Math.round(SHADES_PER_PIXEL * edgePixels))
  const darkest = toneOf(shades > FEW_SHADES ? LEAST_LIT : HALF_LIT, finish)
  const patches: Patch[] = [{ polygons: [contour(hull)], tone: darkest, opacity: 1 }]

  // The bands crowd towards the light, where the tone changes fastest.
  const litAt = (shade: number): number => 1 - (1 - LEAST_LIT) * (1 - shade / shades) ** 1.3
  for (let shade = 1; shade < shades; shade++) {
    const band = contour(hull, light, litAt(shade))
    patches.push({ polygons: [band], tone: toneOf(litAt(shade + 0.5), finish), opacity: 1 })
  }

  const rings = Math.ceil(shades / SHADES_PER_GLINT_RING)
  for (const { axis, spread, tone, opacity } of glintsOf(studio, edgePixels)) {
    for (let ring = 1; ring <= rings; ring++) {
      const band = contour(hull, axis, 1 - spread * (ring / rings) ** 1.5)
      patches.push({ polygons: [band], tone, opacity: opacity / rings })
    }
  }
  return patches
}
