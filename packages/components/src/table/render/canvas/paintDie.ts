import {
  addScaled,
  dot,
  length,
  lerp,
  mix,
  scale,
  smoothstep,
  solids,
  subtract,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../../../appearance/appearances'
import { project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { deepShade, finishOf, SHEEN } from '../../../appearance/projection/finishes'
import type { Decal, Drawing, Square } from '../../../appearance/projection/projectSolid'
import type { Patch } from '../../../appearance/projection/shading'
import { floorScale } from '../../model/camera'
import type { Frame, Piece } from '../../model/Frame'
import { type Context2D, fillPolygons, trace } from './context2D'
import type { Stamps } from './Stamps'

/** A die, as it is seen in one frame. */
export interface SeenDie {
  piece: Piece
  frame: Frame
  drawing: Drawing
  /** Whether it is one of a crowd. */
  isPlain: boolean
  texture?: HTMLCanvasElement
}

const WHITE: Rgb = [1, 1, 1]
const BLACK: Rgb = [0, 0, 0]
/** What each of red, green and blue adds to a colour's brightness. */
const BRIGHTNESS: Rgb = [0.3, 0.55, 0.15]
/** A die that does not count keeps these shares of its hue, light and ink, and takes on the floor's. */
const DIMMED = { hue: 0.3, light: 0.4, ink: 0.55, floor: 0.42, texture: 0.25 }
/** From the middle of a die to either end of its sheen, along x and y. */
const SHEEN_REACH = 0.55
/** A plainly drawn die shows its result, and other labels only if they are at least this clear. */
const CLEAR_LABEL = 0.93
/** Nor does it show any label as faint as this, whose face is seen nearly edge on. */
const SLIVER = 0.5
/** No die shows one this faint. */
const UNSEEN = 0.07
/** A stroke this wide closes the seams that antialiasing leaves between pieces of a texture. */
const SEAM = 0.7
/** The shade that a die casts on its neighbour: at its own side, and where it ends, in its radii. */
const NEIGHBOUR_SHADE = { opacity: 0.5, from: 0.65, to: 1.4 }
/** A neighbour that is this much lower casts no shade on the side that is seen. */
const BENEATH = 0.6

function dimmed(color: Rgb, floorColor: Rgb): Rgb {
  const grey = scale(WHITE, dot(color, BRIGHTNESS))
  return addScaled(scale(mix(grey, color, DIMMED.hue), DIMMED.light), floorColor, DIMMED.floor)
}

/** `ramp` has the colours of the tones −1, 0, 1 and 2. */
function paintPatches(context: Context2D, patches: Patch[], ramp: Rgb[]): void {
  for (const { polygons, tone, opacity } of patches) {
    const stop = Math.min(ramp.length - 2, Math.floor(tone + 1))
    context.fillStyle = toCss(mix(ramp[stop], ramp[stop + 1], tone + 1 - stop), opacity)
    fillPolygons(context, polygons)
  }
}

function paintSheen(context: Context2D, { piece, frame, drawing }: SeenDie): void {
  const { x, y, scale: pixelsPerUnit } = project(frame.camera, piece.position)
  const reach = SHEEN_REACH * pixelsPerUnit * piece.size
  const opacity = finishOf(piece.look.material, piece.look.color).sheen * (1 - piece.dim / 2)
  const sheen = context.createLinearGradient(x - reach, y - reach, x + reach, y + reach)
  for (const { offset, isLight, strength } of SHEEN) {
    sheen.addColorStop(offset, toCss(isLight ? WHITE : BLACK, strength * opacity))
  }
  context.fillStyle = sheen
  fillPolygons(context, drawing.patches[0].polygons)
}

function paintTexture(
  context: Context2D,
  { piece, drawing }: SeenDie,
  texture: HTMLCanvasElement,
): void {
  const pattern = context.createPattern(texture, 'repeat')
  if (!pattern) return
  function lay({ centre, right, down }: Square): void {
    const square = new DOMMatrix([right.x, right.y, down.x, down.y, centre.x, centre.y])
    pattern?.setTransform(square.translate(-0.5, -0.5).scale(1 / texture.width))
  }
  context.save()
  context.beginPath()
  trace(context, drawing.patches[0].polygons[0])
  context.clip()
  context.globalAlpha = lerp(1, DIMMED.texture, piece.dim)
  context.lineWidth = SEAM
  context.lineJoin = 'bevel'
  for (const veneer of drawing.veneers) {
    lay(veneer)
    context.fillStyle = pattern
    context.strokeStyle = pattern
    fillPolygons(context, veneer.polygons)
    context.stroke()
  }
  context.restore()
}

export function paintDie(context: Context2D, die: SeenDie, stamps: Stamps): void {
  const { piece, frame, drawing, texture } = die
  const { look, dim } = piece
  const ramp = [deepShade(look.color), look.color, look.accent, WHITE].map((color) =>
    dim > 0 ? mix(color, dimmed(color, frame.arenaLook.floorColor), dim) : color,
  )
  paintPatches(context, drawing.patches, ramp)
  if (texture) {
    paintTexture(context, die, texture)
    paintPatches(context, drawing.varnish, [BLACK, ramp[3], ramp[3], ramp[3]])
  }
  if (!die.isPlain) paintSheen(context, die)
  paintLabels(context, die, stamps)
}

const radiusOf = ({ shape, size }: Piece): number => solids[shape].radius * size

/** Darkens a die where another is close beside it. */
export function shadeByNeighbours(context: Context2D, { piece, frame, drawing }: SeenDie): void {
  const [body] = drawing.patches
  const { opacity, from, to } = NEIGHBOUR_SHADE
  for (const other of frame.pieces) {
    if (other === piece || other.size === 0) continue
    const towards = subtract(other.position, piece.position)
    const apart = length(towards) / (radiusOf(piece) + radiusOf(other))
    const nearness =
      (1 - smoothstep(0.85, 1.1, apart)) * smoothstep(-BENEATH, -BENEATH / 2, towards[1])
    if (nearness === 0) continue
    const darkness = opacity * nearness * body.opacity * piece.opacity * other.shadow
    const { x, y, scale: pixelsPerUnit } = project(frame.camera, other.position)
    const radius = radiusOf(other) * pixelsPerUnit
    const shade = context.createRadialGradient(x, y, from * radius, x, y, to * radius)
    shade.addColorStop(0, toCss(BLACK, darkness))
    shade.addColorStop(0.5, toCss(BLACK, darkness / 4))
    shade.addColorStop(1, toCss(BLACK, 0))
    context.fillStyle = shade
    fillPolygons(context, body.polygons)
  }
}

/** How far a label fades as its die comes to rest. */
function fadeOf({ label }: Decal, { shape, face }: Piece): number {
  return label === face - 1 ? 0 : appearanceOf(shape).table.sideFade
}

/** Stamps the labels that show through a die, and then those on its near faces. */
function paintLabels(context: Context2D, die: SeenDie, stamps: Stamps): void {
  const { piece, frame, drawing, isPlain, texture } = die
  const { labels, ink, color } = piece.look
  const lettering = { ink, outline: texture && color }
  const markSize = Math.max(1, appearanceOf(piece.shape).markSize)
  const pixels = markSize * floorScale(frame.camera) * frame.viewport.pixelRatio
  const inkLeft = lerp(1, DIMMED.ink, piece.dim)
  const inCssPixels = context.getTransform()

  function stamp({ label, centre, right, down }: Decal, opacity: number): void {
    if (opacity < UNSEEN) return
    context.globalAlpha = opacity * inkLeft
    context.transform(right.x, right.y, down.x, down.y, centre.x, centre.y)
    context.drawImage(stamps.label(labels[label], lettering, pixels), -0.5, -0.5, 1, 1)
    context.setTransform(inCssPixels)
  }
  for (const decal of drawing.farDecals) stamp(decal, decal.opacity)
  for (const decal of drawing.decals) {
    const fade = fadeOf(decal, piece)
    if (isPlain && decal.opacity < (fade > 0 ? CLEAR_LABEL : SLIVER)) continue
    stamp(decal, decal.opacity * (1 - fade * piece.settled))
  }
  context.globalAlpha = 1
}
