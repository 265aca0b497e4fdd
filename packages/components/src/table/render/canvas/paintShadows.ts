import {
  add,
  addScaled,
  mix,
  rotate,
  scale,
  smoothstep,
  solids,
  type Vector,
} from '@pipkit/physics-core/internal'
import { type Box, boundsOf, type Camera, project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { contour } from '../../../appearance/projection/contour'
import { boxAround, type Polygon } from '../../../appearance/projection/polygons'
import { floorScale, type Viewport } from '../../model/camera'
import { clearnessOf } from '../../model/clearness'
import { cupRings } from '../../model/cupRings'
import type { Frame, Piece } from '../../model/Frame'
import { KEY_LIGHT } from '../../model/keyLight'
import { type Context2D, fillPolygons, resetCanvas } from './context2D'
import type { Crowding } from './crowding'
import { traceFloor } from './paintArena'

/** Something that casts a shadow: the hull of some points. */
interface Caster {
  points: Vector[]
  /** From 0 to 1. */
  strength: number
  passes: number
  /** The colour of the light that comes through it. */
  light?: Rgb
}

/**
 * `resolution` is the canvas's pixels to a world unit. Stretching so few blurs it, far more cheaply
 * than a filter.
 */
const STYLES: Record<Crowding, { resolution: number; passes: number }> = {
  few: { resolution: 18, passes: 5 },
  many: { resolution: 14, passes: 3 },
  crowd: { resolution: 5.2, passes: 1 },
}
/** The canvas of shadows is thinned to this opacity, so no heap of them is any darker. */
const DARKEST_IN_TRAY = 0.68
const DARKEST_ON_PAGE = 0.42
/** What the passes of one shadow add up to, as a share of the darkest. */
const CAST = 0.68
const WHITE: Rgb = [1, 1, 1]
const BLACK: Rgb = [0, 0, 0]
/** Corners within this height of the floor darken it, this far about them. */
const CONTACT = { height: 0.16, reaches: [0.12, 0.04], opacity: 0.6 }
const FOOTPRINT_REACH = 0.13
/** The sizes of the rings of light in a clear die's shadow, as shares of that. */
const CAUSTIC_RINGS = [0.66, 0.48, 0.3]
const CAUSTIC_OPACITY = 0.34
/** The share of its strength that the shadow of a wholly clear die loses. */
const LIGHTER_IF_CLEAR = 0.2
/** A die whose brightest channel is under this lets less light through. */
const DARKEST_DYE = 0.5
/** A rounded die casts the shadow of a solid this much smaller. */
const ROUNDED_SIZE = 0.92
/** More shadows than this are stretched in one box. */
const MOST_BOXES = 60
const CUP_SEGMENTS = 20
const CUP_PASSES = 16
const GLOW_RADIUS = 1.4
/** The glow's opacity, at even steps from under the die outwards. */
const GLOW_FADE = [0.95, 0.75, 0.33, 0.06, 0]

/** The outline of the shadows of some points, grown by `reach` world units. */
function outlineOnFloor(camera: Camera, points: Vector[], reach: number): Polygon {
  const core = points.map((point): Vector => {
    const [x, , z] = addScaled(point, KEY_LIGHT, -point[1] / KEY_LIGHT[1])
    const seen = project(camera, [x, 0, z])
    return [seen.x, seen.y, 0]
  })
  return contour({ core, radius: reach * floorScale(camera), steps: 8 })
}

const liftOf = ({ points }: Caster): number => Math.max(0, Math.min(...points.map(([, y]) => y)))
/** The higher a solid is, the fainter its shadow. */
const strengthOf = (caster: Caster): number => caster.strength / (1 + 0.7 * liftOf(caster))
const tintOf = ({ light }: Caster): Rgb => (light ? scale(light, 0.25) : BLACK)

/** The dark line where an opaque solid touches the floor. */
function paintContact(context: Context2D, camera: Camera, caster: Caster): void {
  const feet = caster.points.filter(([, y]) => y < CONTACT.height)
  if (feet.length === 0) return
  const closeness = 1 - smoothstep(CONTACT.height / 2, CONTACT.height, liftOf(caster))
  context.fillStyle = toCss(BLACK, CONTACT.opacity * closeness * caster.strength)
  for (const reach of CONTACT.reaches) fillPolygons(context, [outlineOnFloor(camera, feet, reach)])
}

/** The light that a clear solid gathers, on the side away from the lamp. */
function paintCaustic(context: Context2D, camera: Camera, caster: Caster, light: Rgb): void {
  const { points } = caster
  const [x, , z] = scale(points.reduce(add), 1 / points.length)
  const focus: Vector = [x, 0.8 * Math.max(...points.map(([, y]) => y)), z]
  context.fillStyle = toCss(mix(light, WHITE, 0.2), CAUSTIC_OPACITY * strengthOf(caster))
  for (const size of CAUSTIC_RINGS) {
    const gathered = points.map((point) => mix(focus, point, size))
    fillPolygons(context, [outlineOnFloor(camera, gathered, 0)])
  }
}

/**
 * Each pass is longer and wider than the last, so the shadow is darkest and sharpest where the solid
 * touches. Gives the box that it covers.
 */
function paintShadow(context: Context2D, camera: Camera, caster: Caster): Box {
  const { points, passes, light } = caster
  const lift = liftOf(caster)
  const softness = 0.13 + 0.14 * lift
  const outlines = Array.from({ length: passes }, (_, pass) => {
    const share = (pass + 0.5) / passes
    const length = 0.5 + 0.45 * share
    const lowered = points.map(([x, y, z]): Vector => [x, 0.8 * lift + length * (y - lift), z])
    return outlineOnFloor(camera, lowered, share * share * softness)
  })
  // The first is straight under it, and shows all round. Seen from above, a round die would hover.
  const footprint = points.map(([x, , z]): Vector => [x, 0, z])
  if (passes > 1) outlines.unshift(outlineOnFloor(camera, footprint, FOOTPRINT_REACH))
  context.fillStyle = toCss(tintOf(caster), 1 - (1 - CAST * strengthOf(caster)) ** (1 / passes))
  for (const outline of outlines) fillPolygons(context, [outline])
  if (passes > 1 && light) paintCaustic(context, camera, caster, light)
  else if (passes > 1) paintContact(context, camera, caster)
  return boundsOf(outlines.flat())
}

function casterOf(piece: Piece, passes: number): Caster {
  const { shape, position, quaternion, size, look } = piece
  const points = solids[shape].vertices.map((vertex) =>
    addScaled(position, rotate(quaternion, vertex), ROUNDED_SIZE * size),
  )
  const strength = piece.shadow
  const clearness = clearnessOf(look)
  if (clearness === 0) return { points, passes, strength }
  const brightest = Math.max(...look.color, DARKEST_DYE)
  const light = scale(look.color, (0.4 + 0.6 * clearness) / brightest)
  return { points, passes, strength: strength * (1 - LIGHTER_IF_CLEAR * clearness), light }
}

function paintGlow(context: Context2D, camera: Camera, piece: Piece): void {
  const { look, position, settled } = piece
  const strength = settled * piece.shadow
  if (!look.glow || strength <= 0) return
  const { x, y } = project(camera, [position[0], 0, position[2]])
  const reach = GLOW_RADIUS * floorScale(camera)
  const halo = context.createRadialGradient(x, y, reach / 4, x, y, reach)
  for (const [step, opacity] of GLOW_FADE.entries()) {
    halo.addColorStop(step / (GLOW_FADE.length - 1), toCss(look.glow, opacity * strength))
  }
  context.fillStyle = halo
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach)
}

/** Stretching is the dearest part of a frame, so it is done only in the boxes that have a shadow. */
function stretchOver(
  screen: Context2D,
  layer: Context2D,
  { viewport, boxes }: { viewport: Viewport; boxes: Box[] },
): void {
  const blur = (1.5 * viewport.width) / layer.canvas.width
  const corners = ({ left, top, right, bottom }: Box): Polygon => [
    { x: left, y: top },
    { x: right, y: bottom },
  ]
  const groups = boxes.length > MOST_BOXES ? [boxes.flatMap(corners)] : boxes.map(corners)
  const { a: across, d: down } = screen.getTransform()
  screen.save()
  screen.resetTransform()
  screen.beginPath()
  for (const group of groups) {
    // A clip of whole pixels needs no antialiasing.
    const { left, top, right, bottom } = boxAround(group, blur)
    screen.rect(
      Math.floor(left * across),
      Math.floor(top * down),
      Math.ceil((right - left) * across),
      Math.ceil((bottom - top) * down),
    )
  }
  screen.clip()
  screen.drawImage(layer.canvas, 0, 0, screen.canvas.width, screen.canvas.height)
  screen.restore()
}

/** A small canvas on which to gather the shadows. */
interface Gathering {
  layer: Context2D
  crowding: Crowding
}

/** Paints every shadow and glow on the floor. */
export function paintShadows(
  screen: Context2D,
  frame: Frame,
  { layer, crowding }: Gathering,
): void {
  const { viewport, camera, effects } = frame
  const pieces = frame.pieces.filter(({ size }) => size > 0)
  const { resolution, passes } = STYLES[crowding]
  const pixelRatio = Math.min(1, resolution / floorScale(camera))
  const hasTray = frame.arenaLook.surface !== 'transparent'
  function keepToFloor(context: Context2D): void {
    if (!hasTray) return
    context.beginPath()
    traceFloor(context, frame)
    context.clip()
  }

  const casters = pieces.map((piece) => casterOf(piece, passes))
  if (effects.cup) {
    const points = cupRings(effects.cup, CUP_SEGMENTS).flat()
    casters.push({ points, strength: effects.cup.shadow, passes: CUP_PASSES })
  }
  resetCanvas(layer, { ...viewport, pixelRatio })
  layer.save()
  keepToFloor(layer)
  const boxes = casters.map((caster) => paintShadow(layer, camera, caster))
  layer.restore()

  layer.globalCompositeOperation = 'destination-in'
  layer.fillStyle = toCss(BLACK, hasTray ? DARKEST_IN_TRAY : DARKEST_ON_PAGE)
  layer.fillRect(0, 0, viewport.width, viewport.height)
  layer.globalCompositeOperation = 'source-over'
  stretchOver(screen, layer, { viewport, boxes })

  const glowing = pieces.filter(({ look, settled }) => look.glow && settled > 0)
  if (glowing.length === 0) return
  screen.save()
  keepToFloor(screen)
  for (const piece of glowing) paintGlow(screen, camera, piece)
  screen.restore()
}
