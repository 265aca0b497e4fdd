import type { SolidName } from '@pipkit/physics-core'
import { normalize } from '@pipkit/physics-core/internal'
import type { CSSProperties } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import { clearBody } from '../../appearance/projection/clearBody'
import { contour } from '../../appearance/projection/contour'
import { figurePatches } from '../../appearance/projection/figurePatches'
import type { Detail } from '../../appearance/projection/figures'
import { flatOf, putOnScreen, type SolidOnScreen } from '../../appearance/projection/onScreen'
import { clip, type Polygon, pierced } from '../../appearance/projection/polygons'
import { reflectionPatches } from '../../appearance/projection/reflections'
import { type Patch, type Studio, shadeFaces } from '../../appearance/projection/shading'
import { toneColor } from '../palette'
import { overheadCamera, PICTURE_SIDE, restingTurn } from '../picture'
import { clipTo, textureBackground } from '../resting'
import { type DieLook, isSmall } from '../useDieLook'

/** An element that is painted by CSS. It is centred across its picture, whose units it is given in. */
export interface Box {
  width: number
  height: number
  /** How far its middle is below the picture's. */
  drop: number
  paint: CSSProperties
}

/** A flat die without its label: a box, patches, or patches on a box. */
interface FlatBody {
  box?: Box
  patches: Patch[]
}

/** So high that there is hardly any perspective. */
const CAMERA_HEIGHT = 50
const LIGHT = normalize([-0.2, -0.4, 0.9])
/** Of the lines between facets. */
const EDGE_TONE = 0.55
/** The outline of a flat die is this many times as thick as the hairline round a solid one. */
const OUTLINE_WEIGHT = 1.4
/** From this many pixels, a pattern has all its detail. */
const FINE_PIXELS = 110

function detailOf(look: DieLook): Detail {
  if (isSmall(look)) return 'coarse'
  return look.pixels < FINE_PIXELS ? 'medium' : 'fine'
}

interface Seen {
  solid: SolidOnScreen
  studio: Studio
}

/** The solid with its first face on top. */
function see(shape: SolidName, look: DieLook, framing: { scale: number; drop: number }): Seen {
  const { scale, drop } = framing
  const studio: Studio = {
    camera: overheadCamera({ height: CAMERA_HEIGHT, scale, centre: { x: 0, y: drop } }),
    light: LIGHT,
    finish: look.finish,
    roughness: look.roughness,
    pixel: (OUTLINE_WEIGHT * PICTURE_SIDE) / look.pixels,
  }
  const quaternion = restingTurn(shape, 1, appearanceOf(shape).flat.lean)
  return { solid: putOnScreen({ shape, position: [0, 0, 0], quaternion, size: 1 }, studio), studio }
}

/** What the material adds to its colour: a figure, and what it mirrors. */
function markings({ solid, studio }: Seen, look: DieLook): Patch[] {
  const { figure } = look.finish
  const detail = detailOf(look)
  const reflections = reflectionPatches(solid, studio, detail)
  if (!figure) return reflections
  // On a tile, coarse specks would pass for pips. Brushing has no coarse form.
  const needsMore = appearanceOf(solid.shape).flat.body === 'tile' || figure === 'brushing'
  const figureDetail = detail === 'coarse' && needsMore ? 'medium' : detail
  return [...reflections, ...figurePatches(solid, { figure, cut: 0, detail: figureDetail })]
}

/** A picture of the solid's facets. */
function facets(shape: SolidName, look: DieLook): FlatBody {
  const { inline, flat } = appearanceOf(shape)
  const seen = see(shape, look, { scale: inline.scale * flat.enlargement, drop: inline.drop })
  const { solid, studio } = seen
  const { finish, texture } = look
  const outline = contour(solid.hull)
  const inner = contour(solid.inner)
  const faces = shadeFaces(solid, { ...studio, finish: { ...finish, shine: 0, mirror: 0 } })
  const edges = pierced(
    inner,
    solid.near.map((face) => flatOf(solid, face)),
  )
  const paleLines = { polygons: edges, tone: 2, opacity: 0.3 }

  if (texture) {
    const paint = { clipPath: clipTo(outline), ...textureBackground(texture, look) }
    const box = { width: PICTURE_SIDE, height: PICTURE_SIDE, drop: 0, paint }
    const rim = { polygons: pierced(outline, [inner]), tone: finish.rim, opacity: 0.8 }
    const shades = faces.map(({ polygons, tone }) => ({ polygons, tone: -1, opacity: -tone }))
    return { box, patches: [rim, paleLines, ...shades] }
  }
  if (finish.clear) return { patches: [...clearBody(solid, studio), paleLines] }
  const rim = { polygons: [outline], tone: finish.rim, opacity: 1 }
  const lines = { polygons: [inner], tone: EDGE_TONE, opacity: 1, isBand: true as const }
  return { patches: [rim, lines, ...faces, ...markings(seen, look)] }
}

/** The top of a tile, in the picture's units. */
const TILE = { width: 86, height: 82, drop: -2, radius: 17.5 }
/** At this scale, the flat of a cube's face covers a tile. */
const TILE_SCALE = 114
const CORNER_STEPS = 6

function tileOutline(): Polygon {
  const { width, height, drop, radius } = TILE
  return [0, 1, 2, 3].flatMap((corner) => {
    const middle = (corner + 0.5) * (Math.PI / 2)
    const x = Math.sign(Math.cos(middle)) * (width / 2 - radius)
    const y = Math.sign(Math.sin(middle)) * (height / 2 - radius) + drop
    return Array.from({ length: CORNER_STEPS + 1 }, (_, step) => {
      const angle = (corner + step / CORNER_STEPS) * (Math.PI / 2)
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
    })
  })
}

/** Pips reach to a tile's corners and must be read on any page, so it is less clear than a solid. */
const CLEAR_IN_TILE = 0.75
/** The top, right, bottom and left. Light gathers on the sides away from where it enters. */
const SIDE_TONES = [-0.6, 1, 1.4, -0.3]

/** Through a clear tile, its four sides are seen from within, each in its own light. */
function sidesWithin(look: DieLook): CSSProperties {
  const { depth = 0, fire = 0 } = look.finish
  const colors = SIDE_TONES.map((tone) => toneColor(look, tone, 0.25 * depth + 0.5 * fire))
  return {
    boxSizing: 'border-box',
    borderStyle: 'solid',
    borderWidth: '0.08em',
    borderColor: colors.join(' '),
    backgroundOrigin: 'border-box',
  }
}

function tileStyle(look: DieLook): CSSProperties {
  const { shine, rim, clear = 0 } = look.finish
  const opacity = look.texture ? 1 : 1 - CLEAR_IN_TILE * clear
  const lit = toneColor(look, 0.4 * shine, opacity)
  const plain = toneColor(look, 0, opacity)
  const shaded = toneColor(look, -0.1, opacity)

  const topHighlight = 'inset 0 0.015em #fff5'
  const lowerSide = `0 0.04em ${toneColor(look, -0.36, opacity)}`
  const faceOutline = `0 0 0 0.5px ${toneColor(look, rim)}`
  const sideOutline = `0 0.04em 0 0.5px ${toneColor(look, rim, opacity)}`
  return {
    borderRadius: '21%',
    boxShadow: [topHighlight, lowerSide, faceOutline, sideOutline].join(', '),
    ...(clear && !look.texture ? sidesWithin(look) : {}),
    ...(look.texture
      ? textureBackground(look.texture, look)
      : { backgroundImage: `linear-gradient(150deg, ${lit}, ${plain} 45%, ${shaded})` }),
  }
}

/** A rounded square, thick enough for its lower side to show. */
function tile(shape: SolidName, look: DieLook): FlatBody {
  const box = { ...TILE, paint: tileStyle(look) }
  if (look.texture) return { box, patches: [] }
  const outline = tileOutline()
  const seen = see(shape, look, { scale: TILE_SCALE, drop: TILE.drop })
  const patches = markings(seen, look).map((patch) => ({
    ...patch,
    polygons: patch.polygons
      .map((polygon) => clip(polygon, outline))
      .filter((polygon) => polygon.length > 2),
  }))
  return { box, patches: patches.filter(({ polygons }) => polygons.length > 0) }
}

export function flatBody(shape: SolidName, look: DieLook): FlatBody {
  return appearanceOf(shape).flat.body === 'tile' ? tile(shape, look) : facets(shape, look)
}
