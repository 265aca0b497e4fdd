import { addScaled, mix, rotate, scale, solids, type Vector } from '@pipkit/physics-core/internal'
import { type Camera, project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { contour } from '../../../appearance/projection/contour'
import { finishOf } from '../../../appearance/projection/finishes'
import { type Box, boxAround, type Polygon } from '../../../appearance/projection/polygons'
import { floorScale } from '../../model/camera'
import { cupRings } from '../../model/cupRings'
import type { Frame, Piece } from '../../model/Frame'
import { KEY_LIGHT } from '../Renderer'
import { type Context2D, fillPolygons, resetCanvas } from './context2D'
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
const DETAILED = { resolution: 20, passes: 6 }
const PLAIN = { resolution: 6, passes: 1 }
/** The canvas of shadows is laid on at this opacity, so no heap of them is any darker. */
const DARKEST_IN_TRAY = 0.62
const DARKEST_ON_PAGE = 0.42
/** What the passes of one shadow add up to, as a share of the darkest. */
const CAST = 0.8
const BLACK: Rgb = [0, 0, 0]
/** Corners within this height of the floor darken it fully, this far about them. */
const CONTACT = { height: 0.16, reach: 0.035 }
/** The sizes of the rings of light in a clear die's shadow, as shares of that. */
const CAUSTIC_RINGS = [0.72, 0.55, 0.38]
/** A rounded die casts the shadow of a solid this much smaller. */
const ROUNDED_SIZE = 0.92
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

/**
 * Each pass is longer and wider than the last, so the shadow is darkest and sharpest where the solid
 * touches. Gives the box that it covers.
 */
function paintShadow(context: Context2D, camera: Camera, caster: Caster): Box {
  const { points, passes, light } = caster
  const lift = Math.max(0, Math.min(...points.map(([, y]) => y)))
  // The higher it is, the fainter and softer its shadow.
  const strength = caster.strength / (1 + 0.7 * lift)
  const softness = 0.13 + 0.14 * lift
  const tint = light ? scale(light, 0.35) : BLACK
  context.fillStyle = toCss(tint, 1 - (1 - CAST * strength) ** (1 / passes))
  const outlines = Array.from({ length: passes }, (_, pass) => {
    const share = (pass + 0.5) / passes
    const length = 0.4 + 0.6 * share
    const lowered = points.map(([x, y, z]): Vector => [x, 0.8 * lift + length * (y - lift), z])
    return outlineOnFloor(camera, lowered, share * share * softness)
  })
  for (const outline of outlines) fillPolygons(context, [outline])
  const box = boxAround(outlines.flat())
  if (passes === 1) return box

  const feet = points.filter(([, y]) => y < CONTACT.height)
  if (feet.length > 0) {
    context.fillStyle = toCss(tint, strength * (1 - lift / CONTACT.height))
    fillPolygons(context, [outlineOnFloor(camera, feet, CONTACT.reach)])
  }
  if (light) {
    // It gathers on the side away from the lamp.
    const highest = Math.max(...points.map(([, y]) => y))
    const [x, , z] = scale(
      points.reduce((sum, point) => addScaled(sum, point, 1)),
      1 / points.length,
    )
    context.fillStyle = toCss(light, 0.45 * strength)
    for (const size of CAUSTIC_RINGS) {
      const gathered = points.map((point) => mix<Vector>([x, 0.85 * highest, z], point, size))
      fillPolygons(context, [outlineOnFloor(camera, gathered, 0)])
    }
  }
  return box
}

function casterOf(piece: Piece, passes: number): Caster {
  const { shape, position, quaternion, size, look } = piece
  const points = solids[shape].vertices.map((vertex) =>
    addScaled(position, rotate(quaternion, vertex), ROUNDED_SIZE * size),
  )
  const strength = piece.opacity * Math.min(1, size)
  const { clear, depth = 0 } = finishOf(look.material, look.color)
  if (!clear || look.texture) return { points, passes, strength }
  const light = scale(look.color, (0.5 + 0.5 * depth) / Math.max(...look.color, 0.5))
  return { points, passes, strength: strength * (1 - clear / 2), light }
}

function paintGlow(context: Context2D, camera: Camera, piece: Piece): void {
  const { look, position, settled, size } = piece
  const strength = settled * size * piece.opacity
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

/** A small canvas on which to gather the shadows, and whether they are those of a crowd. */
interface Gathering {
  layer: Context2D
  isPlain: boolean
}

/** Paints every shadow and glow on the floor. */
export function paintShadows(screen: Context2D, frame: Frame, { layer, isPlain }: Gathering): void {
  const { viewport, camera, effects } = frame
  const pieces = frame.pieces.filter(({ size }) => size > 0)
  const { resolution, passes } = isPlain ? PLAIN : DETAILED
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

  // Stretching is the dearest part of a frame, so it is done only where there is a shadow.
  screen.save()
  screen.beginPath()
  const blur = 2 / pixelRatio
  for (const { left, top, right, bottom } of boxes) {
    screen.rect(left - blur, top - blur, right - left + 2 * blur, bottom - top + 2 * blur)
  }
  if (!isPlain) screen.clip()
  screen.globalAlpha = hasTray ? DARKEST_IN_TRAY : DARKEST_ON_PAGE
  screen.drawImage(layer.canvas, 0, 0, viewport.width, viewport.height)
  screen.restore()

  const glowing = pieces.filter(({ look, settled }) => look.glow && settled > 0)
  if (glowing.length === 0) return
  screen.save()
  keepToFloor(screen)
  for (const piece of glowing) paintGlow(screen, camera, piece)
  screen.restore()
}
