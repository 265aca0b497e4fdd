import { addScaled, rotate, solids, type Vector } from '@pipkit/physics-core/internal'
import { type Camera, project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { contour } from '../../../appearance/projection/contour'
import { floorScale } from '../../model/camera'
import type { Frame, Piece } from '../../model/Frame'
import { KEY_LIGHT } from '../Renderer'
import { type Context2D, resetCanvas, trace } from './context2D'
import { cupRings } from './paintCup'

/** Something that casts a shadow: the hull of some points. */
interface Caster {
  points: Vector[]
  size: number
  passes: number
  darkness: number
}

/**
 * `resolution` is the canvas's pixels to a world unit. Stretching so few blurs it, far more cheaply
 * than a filter.
 */
const DETAILED = { resolution: 13, passes: 7, darkness: 1 }
const PLAIN = { resolution: 5.2, passes: 1, darkness: 0.45 }
const DARKNESS_IN_TRAY = 1.15
const DARKNESS_ON_PAGE = 0.6
/** A rounded die casts the shadow of a solid this much smaller. */
const ROUNDED_SIZE = 0.9
const CUP_SEGMENTS = 20
const CUP_PASSES = 16
const GLOW_RADIUS = 1.4
/** The glow's opacity, at even steps from under the die outwards. */
const GLOW_FADE = [0.95, 0.75, 0.33, 0.06, 0]

/** Each pass is longer and wider than the last, so the shadow is darkest where the solid touches. */
function paintShadow(context: Context2D, camera: Camera, caster: Caster): void {
  const { points, size, passes, darkness } = caster
  const lift = Math.max(0, Math.min(...points.map(([, y]) => y)))
  // The higher it is, the fainter and softer its shadow.
  context.fillStyle = toCss([0, 0, 0], (darkness * size) / passes / (1 + 0.7 * lift))
  const softness = (0.2 + 0.12 * lift) * size * floorScale(camera)
  for (let pass = 0; pass < passes; pass++) {
    const share = (pass + 0.5) / passes
    const core = points.map((point): Vector => {
      const height = 0.8 * lift + share * (point[1] - lift)
      const [x, , z] = addScaled(point, KEY_LIGHT, -height / KEY_LIGHT[1])
      const seen = project(camera, [x, 0, z])
      return [seen.x, seen.y, 0]
    })
    context.beginPath()
    trace(context, contour({ core, radius: share * share * softness, steps: 8 }))
    context.fill()
  }
}

function paintGlow(
  context: Context2D,
  camera: Camera,
  { look, position, settled, size }: Piece,
): void {
  if (!look.glow || settled <= 0) return
  const { x, y } = project(camera, [position[0], 0, position[2]])
  const reach = GLOW_RADIUS * floorScale(camera)
  const halo = context.createRadialGradient(x, y, reach / 4, x, y, reach)
  for (const [step, opacity] of GLOW_FADE.entries()) {
    halo.addColorStop(step / (GLOW_FADE.length - 1), toCss(look.glow, opacity * settled * size))
  }
  context.fillStyle = halo
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach)
}

/** Fills a canvas with every shadow and glow on the floor. */
export function paintShadows(context: Context2D, frame: Frame, isPlain: boolean): void {
  const { viewport, camera, pieces, effects } = frame
  const style = isPlain ? PLAIN : DETAILED
  const pixelRatio = Math.min(1, style.resolution / floorScale(camera))
  resetCanvas(context, { ...viewport, pixelRatio })
  const isOnPage = frame.arenaLook.surface === 'transparent'
  const darkness = style.darkness * (isOnPage ? DARKNESS_ON_PAGE : DARKNESS_IN_TRAY)

  for (const { shape, position, quaternion, size } of pieces) {
    if (size <= 0) continue
    const points = solids[shape].vertices.map((vertex) =>
      addScaled(position, rotate(quaternion, vertex), ROUNDED_SIZE * size),
    )
    paintShadow(context, camera, { points, size, passes: style.passes, darkness })
  }
  if (effects.cup) {
    const points = cupRings(effects.cup, CUP_SEGMENTS).flat()
    paintShadow(context, camera, { points, size: effects.cup.size, passes: CUP_PASSES, darkness })
  }
  for (const piece of pieces) paintGlow(context, camera, piece)
}
