import type { LabelledSolid, SolidName } from '@pipkit/physics-core'
import {
  normalize,
  type Quaternion,
  rotate,
  smoothstep,
  solids,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../../appearance/appearances'
import { emblemOf, emblemPath } from '../../appearance/emblems'
import { IMAGE_SIDE } from '../../appearance/images'
import { inlineMarks, PIP_RADIUS, pipsOf } from '../../appearance/marks'
import { pierced } from '../../appearance/projection/polygons'
import {
  type Decal,
  type Drawing,
  projectSolid,
  type Square,
  type Veneer,
} from '../../appearance/projection/projectSolid'
import type { Patch } from '../../appearance/projection/shading'
import { toneColor } from '../palette'
import { emblemStyle, labelScale, overheadCamera, PICTURE_SIDE, pathOf, round } from '../picture'
import { type DieLook, isSmall } from '../useDieLook'
import type { FaceImages } from '../useImages'
import type { Attitude } from './attitude'
import type { Stroke } from './Stroke'

/** One moment of one solid. */
export interface Still {
  solid: LabelledSolid<SolidName>
  attitude: Attitude
  look: DieLook
  images: FaceImages
  /** A whole number that says where its pattern or texture is cut from. */
  cut?: number
}

export interface ShadedStill extends Still {
  /** The ids of the picture's gradients and texture, and what those of its own patterns start with. */
  ids: { sheen: string; shadow: string; texture: string; veneer: string }
}

/** A small die has no more detail than suits this many pixels, since it has few elements. */
const SMALL_DETAIL = 36
const CAMERA_HEIGHT = 7
const LIGHT = normalize([-0.36, -0.5, 0.79])
/** How far a lift of 1 takes a die towards the viewer and up the page, in world units. */
const LIFTED = { nearer: 0.5, higher: 0.36 }

/** A label is written in a square of this side, which is then laid on its mark. */
const LABEL_SIDE = 100
const FONT_SIZE = 64
/** Without `geometricPrecision`, a browser makes a font for each label's size on the screen. */
export const TYPE = {
  fontSize: FONT_SIZE,
  textAnchor: 'middle',
  textRendering: 'geometricPrecision',
} as const
/** For the labels of a look that has an `inkOutline`. They inherit it from the picture. */
export const OUTLINE = { strokeWidth: 10, strokeLinejoin: 'round', paintOrder: 'stroke' } as const
const IMAGE_WIDTH = IMAGE_SIDE * LABEL_SIDE
const IMAGE_BOX = {
  x: -IMAGE_WIDTH / 2,
  y: -IMAGE_WIDTH / 2,
  width: IMAGE_WIDTH,
  height: IMAGE_WIDTH,
}
const BASELINE = 22.5
const UNDERLINED_BASELINE = 19
const UNDERLINE_PATH = 'M-14 25h28v5.5h-28Z'
/** A die needs this many faces to have both a 6 and a 9. */
const FACES_WITH_A_NINE = 9

/** The smallest type that is easy to read, in pixels. */
const LEGIBLE_PIXELS = 12.5
/** To become legible a result may grow by this share, or until it is this share of the picture. */
const MOST_GROWTH = 0.9
const MOST_GROWN_EMS = 0.4
/** Added to a solid's `sideFade` once it is at rest. */
const RESTING_SIDE_FADE = 0.22
/** A face whose normal is this much lower than the top one's is wholly a side. */
const SIDE_DROP = 0.1

/** The square that a texture fills, which is laid on a face as a label is. */
export const TEXTURE_BOX = { width: LABEL_SIDE, height: LABEL_SIDE }
/** A line this wide closes the seams that antialiasing leaves between the faces' pieces of it. */
const SEAM_PIXELS = 0.5
const RIM_PIXELS = 0.8

const WHOLE_PICTURE_PATH = 'M-50-50H50V50H-50Z'

/** How nearly each face with a label looks up, from −1 to 1. */
function faceHeights(shape: SolidName, turn: Quaternion): number[] {
  const { faces, sides } = solids[shape]
  return faces.slice(0, sides).map(({ normal }) => rotate(turn, normal)[1])
}

/** The face that looks most nearly at the viewer, counted from 0. */
export function topFaceIndex(shape: SolidName, turn: Quaternion): number {
  const heights = faceHeights(shape, turn)
  return heights.indexOf(Math.max(...heights))
}

/** A die seen from above, in a picture whose middle is at 0, 0. */
export function drawStrokes(still: ShadedStill): Stroke[] {
  const { attitude, look, ids } = still
  const drawing = projectStill(still)
  const { patches, veneers, varnish, farDecals, decals } = drawing
  const restsCovered = isSmall(look) && veneers.length > 0
  const body = patches.map((patch) => patchStroke(patch, look))
  const silhouette = body[0].attributes.d
  const sheen = { attributes: { d: silhouette, fill: `url(#${ids.sheen})`, opacity: 1 } }
  const shadow = shadowStroke(attitude.lift, look, ids.shadow)
  return [
    // A covered die has no element left for its shadow.
    restsCovered ? faded(shadow, 1 - attitude.settled) : shadow,
    ...body,
    ...veneers.flatMap((veneer, at) => veneerStrokes(veneer, `${ids.veneer}${at}`, still)),
    ...(restsCovered ? coverStrokes(drawing, still) : []),
    ...varnish.map((patch) => patchStroke(patch, look)),
    sheen,
    ...(isSmall(look) ? [] : labelStrokes(still, farDecals)),
    ...labelStrokes(still, decals),
  ]
}

/** The texture, laid as one face has it, and that face filled with it. */
function veneerStrokes(veneer: Veneer, id: string, { look, ids }: ShadedStill): Stroke[] {
  const paint = `url(#${id})`
  const d = pathOf(veneer.polygons, look)
  const strokeWidth = round((SEAM_PIXELS * PICTURE_SIDE) / look.pixels, 2)
  return [
    { attributes: { id, href: `#${ids.texture}`, patternTransform: labelTransform(veneer, 1) } },
    { attributes: { d, fill: paint, stroke: paint, strokeWidth, opacity: 1 } },
  ]
}

/** The hairline round a small textured die. */
export function rimOf({ patches }: Drawing, look: DieLook): Patch {
  const [outline] = patches[0].polygons
  const within = 1 - RIM_PIXELS / (look.pixels / 2)
  const hole = outline.map(({ x, y }) => ({ x: within * x, y: within * y }))
  return { polygons: pierced(outline, [hole]), tone: look.finish.rim, opacity: 0.8 }
}

/**
 * A small die at rest has elements for only one piece of texture, which covers it. That fades in
 * over the faces' own pieces as it settles, or its landing would be a jump.
 */
function coverStrokes(drawing: Drawing, still: ShadedStill): Stroke[] {
  const { attitude, look, ids } = still
  const whole = { ...drawing.veneers[0], polygons: drawing.patches[0].polygons }
  const strokes = [
    ...veneerStrokes(whole, `${ids.veneer}cover`, still),
    patchStroke(rimOf(drawing, look), look),
  ]
  return strokes.map((stroke) => faded(stroke, attitude.settled))
}

function faded({ attributes }: Stroke, share: number): Stroke {
  return { attributes: { ...attributes, opacity: round(share * (attributes.opacity ?? 1), 2) } }
}

export function projectStill({ solid, attitude, look, cut }: Still): Drawing {
  const { shape } = solid
  const { turn, lift } = attitude
  const { scale, drop } = appearanceOf(shape).inline
  return projectSolid(
    {
      shape,
      position: [0, LIFTED.nearer * lift, -LIFTED.higher * lift],
      quaternion: turn,
      size: 1,
    },
    inlineMarks(shape),
    {
      camera: overheadCamera({ height: CAMERA_HEIGHT, scale, centre: { x: 0, y: drop } }),
      light: LIGHT,
      finish: look.finish,
      // At rest, small dice share their drawings, and a pattern must not change as one lands.
      cut: isSmall(look) ? 0 : cut,
      isTextured: look.texture !== undefined,
      roughness: look.roughness,
      pixel: PICTURE_SIDE / (isSmall(look) ? Math.min(look.pixels, SMALL_DETAIL) : look.pixels),
    },
  )
}

function patchStroke({ polygons, tone, opacity }: Patch, look: DieLook): Stroke {
  const d = pathOf(polygons, look)
  return { attributes: { d, fill: toneColor(look, tone), opacity: round(opacity, 2) } }
}

/** The shadow hugs a die at rest, and falls away from one in the air. A clear die's is faint. */
function shadowStroke(lift: number, { finish }: DieLook, gradient: string): Stroke {
  const away = 1 - (1 - Math.min(1, lift)) ** 4
  const drop = round(16 + 34 * away, 1)
  const width = round(1.05 - 0.15 * lift, 2)
  const height = round(0.85 - 0.48 * away, 2)
  return {
    attributes: {
      d: WHOLE_PICTURE_PATH,
      fill: `url(#${gradient})`,
      opacity: round((1 - 0.55 * lift) * (1 - (finish.clear ?? 0)), 2),
      transform: `translate(4 ${drop}) scale(${width} ${height})`,
    },
  }
}

/** In a small die the result grows past its face, as it does in an icon, by this share. */
function growthOfResult(shape: SolidName, { pixels }: DieLook): number {
  const { scale, markSize } = appearanceOf(shape).inline
  const fontEms = (markSize * scale * FONT_SIZE) / (PICTURE_SIDE * LABEL_SIDE)
  const most = Math.max(MOST_GROWTH, MOST_GROWN_EMS / fontEms - 1)
  return Math.max(0, Math.min(most, LEGIBLE_PIXELS / (fontEms * pixels) - 1))
}

/** The label on top is at full strength, and those on the sides fade. */
export function labelStrokes({ solid, attitude, look, images }: Still, decals: Decal[]): Stroke[] {
  const { shape, labels } = solid
  const { settled } = attitude
  const { sideFade } = appearanceOf(shape).inline
  const heights = faceHeights(shape, attitude.turn)
  const highest = Math.max(...heights)
  const fade = isSmall(look) ? settled : sideFade + RESTING_SIDE_FADE * settled
  const fullGrowth = growthOfResult(shape, look)
  const ink = look.inkOutline ? { fill: look.ink, stroke: look.inkOutline } : { fill: look.ink }

  return decals.flatMap((decal): Stroke[] => {
    const text = labels[decal.label]
    const aside = smoothstep(0, SIDE_DROP, highest - heights[decal.label])
    const opacity = round(1 - aside + aside * decal.opacity * (1 - fade), 2)
    if (opacity <= 0) return []

    const growth = fullGrowth * settled * (1 - aside)
    const href = images.get(text)
    if (href) {
      const transform = labelTransform(decal, 1 + growth)
      return [{ attributes: { ...IMAGE_BOX, href, opacity, transform } }]
    }
    const emblem = emblemOf(shape, text)
    if (emblem) {
      const transform = labelTransform(decal, 1)
      const paint = { stroke: look.ink, ...ink, ...emblemStyle(look) }
      return [{ attributes: { ...paint, opacity, transform, d: emblemPath(emblem) } }]
    }
    if (!text) return []

    const size = look.pips ? 1 : labelScale(text) * (1 + growth)
    const placed = { ...ink, opacity, transform: labelTransform(decal, size) }
    if (look.pips) return [{ attributes: { ...placed, d: pipsPath(Number(text)) } }]

    const isAmbiguous = (text === '6' || text === '9') && labels.length >= FACES_WITH_A_NINE
    if (!isAmbiguous || isSmall(look)) return [{ attributes: { ...placed, y: BASELINE }, text }]
    return [
      { attributes: { ...placed, y: UNDERLINED_BASELINE }, text },
      { attributes: { ...placed, d: UNDERLINE_PATH } },
    ]
  })
}

function labelTransform({ centre, right, down }: Square, size: number): string {
  const axes = [right.x, right.y, down.x, down.y].map((part) => (part * size) / LABEL_SIDE)
  const matrix = [...axes, centre.x, centre.y].map((part) => round(part, 3))
  return `matrix(${matrix.join(',')})`
}

function pipsPath(count: number): string {
  const radius = round(LABEL_SIDE * PIP_RADIUS, 1)
  const halfCircle = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`
  const circles = pipsOf(count).map(({ x, y }) => {
    const leftmost = `M${round(LABEL_SIDE * x - radius, 1)} ${round(LABEL_SIDE * y, 1)}`
    return leftmost + halfCircle(2 * radius) + halfCircle(-2 * radius)
  })
  return circles.join('')
}
