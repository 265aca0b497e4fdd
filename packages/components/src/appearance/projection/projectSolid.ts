import {
  add,
  addScaled,
  mix,
  scale,
  smoothstep,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../appearances'
import { type Point, project } from '../camera'
import type { Mark } from '../marks'
import { TEXTURE_SIDE, texturePlace } from '../textures'
import { clearBody, REFRACTION } from './clearBody'
import { contour, toPoint } from './contour'
import { figurePatches } from './figurePatches'
import type { Detail } from './figures'
import {
  type FaceOnScreen,
  type PlacedSolid,
  putOnScreen,
  type SolidOnScreen,
  skinOutlineOf,
} from './onScreen'
import { type Polygon, pierced } from './polygons'
import { reflectionPatches } from './reflections'
import {
  glintPatches,
  type Patch,
  type Studio,
  shadeEdges,
  shadeFaces,
  shadeSkins,
} from './shading'
import { onSkin, skinsOf } from './skins'

/** Where a square is on the screen. */
export interface Square {
  centre: Point
  /** Its sides, as what is in it is read. */
  right: Point
  down: Point
}

/** A visible mark. */
export interface Decal extends Square {
  label: number
  /** Falls to 0 as its face turns away, and a little in the shade. */
  opacity: number
}

/** One face's piece of a texture: where the whole picture lies, and the part of it that shows. */
export interface Veneer extends Square {
  polygons: Polygon[]
}

/** A die as flat shapes, to be painted in this order. */
export interface Drawing {
  /** The first is its silhouette. */
  patches: Patch[]
  /** Only for a textured die. The first is the top face's, and fills the corners between the faces. */
  veneers: Veneer[]
  /** The shade and the highlights that lie on the veneers. */
  varnish: Patch[]
  /** The marks on the far side of a clear die, which are mirrored. */
  farDecals: Decal[]
  decals: Decal[]
}

/** The fewest pixels to a world unit for each detail. */
const MEDIUM_PIXELS = 26
const FINE_PIXELS = 76
/** The share of a finish's `shade` that is laid over its figure, which has none of its own. */
const FIGURE_SHADE = 0.6
const TEXTURE_SHADE = 0.55
/** The share of its reflections that lies on a texture. */
const ON_TEXTURE = 0.5
const FAR_LABEL_OPACITY = 0.24

/** It goes by the scale of the floor, so that a die keeps its detail as it rises and falls. */
function detailOf({ camera, pixel, edgeTone }: Studio): Detail {
  const pixels = project(camera, [0, 0, 0]).scale / pixel
  if (edgeTone !== undefined || pixels < MEDIUM_PIXELS) return 'coarse'
  return pixels < FINE_PIXELS ? 'medium' : 'fine'
}

function opaqueBody(solid: SolidOnScreen, studio: Studio): Patch[] {
  const { finish, edgeTone } = studio
  return [
    { polygons: [contour(solid.hull)], tone: edgeTone ?? finish.rim, opacity: 1 },
    ...(edgeTone === undefined ? shadeEdges(solid, studio) : []),
    ...shadeFaces(solid, studio),
  ]
}

/** Draws a rounded, shaded die in perspective. */
export function projectSolid(placed: PlacedSolid, marks: Mark[][], studio: Studio): Drawing {
  const { finish, edgeTone, isTextured, cut = 0 } = studio
  const { figure, clear, depth } = finish
  const solid = putOnScreen(placed, studio)
  const detail = detailOf(studio)

  const patches = clear ? clearBody(solid, studio) : opaqueBody(solid, studio)
  if (figure) patches.push(...figurePatches(solid, { figure, cut, detail }))
  if (figure && detail !== 'coarse') patches.push(...shadeSkins(solid, FIGURE_SHADE * finish.shade))
  const reflections = reflectionPatches(solid, studio, detail)
  const glints = edgeTone === undefined ? glintPatches(solid, studio) : []

  const decalsOn = (faces: FaceOnScreen[]): Decal[] =>
    faces.flatMap((face) => marks[face.index].map((mark) => decalOf(solid, face, mark)))
  const decals = decalsOn(solid.near)
  if (isTextured) {
    const veneers = veneersOf(solid, cut)
    const faint = reflections.map((patch) => ({ ...patch, opacity: ON_TEXTURE * patch.opacity }))
    const varnish = [...shadeSkins(solid, TEXTURE_SHADE), ...faint, ...glints]
    return { patches, veneers, varnish, farDecals: [], decals }
  }
  const farDecals =
    depth && detail !== 'coarse'
      ? decalsOn(solid.far).map((far) => seenThrough(solid, far, depth))
      : []
  return {
    patches: [...patches, ...reflections, ...glints],
    veneers: [],
    varnish: [],
    farDecals,
    decals,
  }
}

function veneerOf(solid: SolidOnScreen, face: FaceOnScreen, cut: number): Veneer {
  const skin = skinsOf(solid.shape)[face.index]
  const seen = (x: number, y: number): Vector => solid.toScreen(onSkin(skin, { x, y }))
  const right = scale(subtract(seen(0.5, 0), seen(-0.5, 0)), TEXTURE_SIDE)
  const down = scale(subtract(seen(0, -0.5), seen(0, 0.5)), TEXTURE_SIDE)
  const place = texturePlace(cut, face.index)
  const centre = addScaled(addScaled(seen(0, 0), right, 0.5 - place.x), down, 0.5 - place.y)
  return {
    polygons: [skinOutlineOf(solid, face)],
    centre: toPoint(centre),
    right: toPoint(right),
    down: toPoint(down),
  }
}

function veneersOf(solid: SolidOnScreen, cut: number): Veneer[] {
  const faces = [...solid.near].sort((a, b) => b.normal[2] - a.normal[2])
  const veneers = faces.map((face) => veneerOf(solid, face, cut))
  const covered = veneers.flatMap(({ polygons }) => polygons)
  return [{ ...veneers[0], polygons: pierced(contour(solid.hull), covered) }, ...veneers]
}

/** A far mark is faint, and fainter still behind the middle of the die, where the result is read. */
function seenThrough({ toScreen, unit }: SolidOnScreen, decal: Decal, depth: number): Decal {
  const [x, y] = toScreen([0, 0, 0])
  const shrunk = (side: Point): Point => ({
    x: side.x * (1 - REFRACTION),
    y: side.y * (1 - REFRACTION),
  })
  const offset = shrunk({ x: decal.centre.x - x, y: decal.centre.y - y })
  const aside = 0.45 + 0.55 * smoothstep(0.1, 0.4, Math.hypot(offset.x, offset.y) / unit)
  return {
    label: decal.label,
    centre: { x: x + offset.x, y: y + offset.y },
    right: shrunk(decal.right),
    down: shrunk(decal.down),
    opacity: FAR_LABEL_OPACITY * depth * aside * decal.opacity,
  }
}

function decalOf(solid: SolidOnScreen, face: FaceOnScreen, mark: Mark): Decal {
  const { shape, toScreen, inner } = solid
  const { hull, rounding } = appearanceOf(shape)
  const onCore = addScaled(mark.centre, hull.faces[face.index].normal, -rounding)
  const middle = toScreen(onCore)
  /** A line across the mark, and how far perspective moves that line's middle from the mark's. */
  function lineAlong(direction: Vector): { side: Point; shift: Vector } {
    const start = toScreen(addScaled(onCore, direction, -mark.size / 2))
    const end = toScreen(addScaled(onCore, direction, mark.size / 2))
    return { side: toPoint(subtract(end, start)), shift: subtract(mix(start, end, 0.5), middle) }
  }
  const across = lineAlong(mark.right)
  const down = lineAlong(scale(mark.up, -1))
  // A decal has no perspective of its own. Unshifted, a coin's would sit off-centre in its rim.
  const centre = add(middle, add(across.shift, down.shift))
  const facingViewer = smoothstep(0.04, 0.3, Math.abs(face.normal[2]))
  const brightness = Math.min(1, 0.82 + 0.25 * face.lit)
  return {
    label: mark.label,
    centre: toPoint(addScaled(centre, face.normal, inner.radius)),
    right: across.side,
    down: down.side,
    opacity: facingViewer * brightness,
  }
}
