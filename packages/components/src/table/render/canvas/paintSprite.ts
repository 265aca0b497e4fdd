import { mix, scale } from '@pipkit/physics-core/internal'
import { type Camera, project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import type { Sprite } from '../../model/Frame'
import { FRINGE_BRIGHTNESS, RING_LINE } from '../effectLooks'
import type { Context2D } from './context2D'

/** A sprite's colour and opacity at a share of its radius. */
interface Stop {
  out: number
  color: Rgb
  opacity: number
}

const WHITE: Rgb = [1, 1, 1]
/** In radii. A stroke has hard edges here, so it is narrower than the soft one in WebGL. */
const STROKE_WIDTH = 1.25
/** Opacity at even steps outwards. It levels off as in WebGL, or a dark spot would show its edge. */
const FADE = [1, 0.84, 0.5, 0.16, 0]
/** The fade starts this far out. */
const SOLID_CORE = 0.25
/** The point towards which a star's side is drawn in, in radii along its arm and across that. */
const STAR_SIDE = { along: 0.14, across: 0.04 }

/** Dots and stars hang over the dice, and the others lie under them. */
export const isOverDice = ({ kind }: Sprite): boolean => kind === 'dot' || kind === 'star'

function stopsOf({ kind, color }: Sprite): Stop[] {
  const fringe = scale(color, FRINGE_BRIGHTNESS)
  if (kind === 'star') {
    return [
      { out: 0.1, color: WHITE, opacity: 1 },
      { out: 0.35, color, opacity: 1 },
      { out: 1, color: fringe, opacity: 0.7 },
    ]
  }
  if (kind === 'ring') {
    return [
      { out: RING_LINE - 0.2, color, opacity: 0 },
      { out: RING_LINE - 0.04, color, opacity: 0.3 },
      { out: RING_LINE - 0.02, color, opacity: 0.9 },
      { out: RING_LINE, color: mix(color, WHITE, 0.55), opacity: 1 },
      { out: RING_LINE + 0.02, color: fringe, opacity: 0.9 },
      { out: RING_LINE + 0.04, color: fringe, opacity: 0.2 },
      { out: 1, color: fringe, opacity: 0 },
    ]
  }
  const step = (1 - SOLID_CORE) / (FADE.length - 1)
  return FADE.map((opacity, at) => ({ out: SOLID_CORE + step * at, color, opacity }))
}

/** Four points with hollow sides, in a radius of 1. */
function traceStar(context: Context2D): void {
  const { along, across } = STAR_SIDE
  context.moveTo(1, 0)
  context.bezierCurveTo(along, across, across, along, 0, 1)
  context.bezierCurveTo(-across, along, -along, across, -1, 0)
  context.bezierCurveTo(-along, -across, -across, -along, 0, -1)
  context.bezierCurveTo(across, -along, along, -across, 1, 0)
}

export function paintSprite(context: Context2D, camera: Camera, sprite: Sprite): void {
  const { x, y, scale: pixelsPerUnit } = project(camera, sprite.position)
  const reach = sprite.radius * pixelsPerUnit
  const isSeen = reach > 0 && sprite.opacity > 0
  if (!isSeen) return
  context.beginPath()
  if (sprite.kind === 'stroke') {
    const end = project(camera, sprite.end)
    context.moveTo(x, y)
    context.lineTo(end.x, end.y)
    context.lineWidth = STROKE_WIDTH * reach
    context.strokeStyle = toCss(sprite.color, sprite.opacity)
    context.stroke()
    return
  }
  const foreshortening = isOverDice(sprite) ? 1 : camera.back[1]
  context.save()
  context.transform(reach, 0, 0, reach * foreshortening, x, y)
  const paint = context.createRadialGradient(0, 0, 0, 0, 0, 1)
  for (const { out, color, opacity } of stopsOf(sprite)) {
    paint.addColorStop(out, toCss(color, opacity * sprite.opacity))
  }
  if (sprite.kind === 'star') traceStar(context)
  else context.arc(0, 0, 1, 0, 2 * Math.PI)
  context.fillStyle = paint
  context.fill()
  context.restore()
}
