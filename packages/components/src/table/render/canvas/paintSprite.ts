import { type Camera, project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import type { Sprite } from '../../model/Scene'

/** Paints a soft dot or a stroke. */
export function paintSprite(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { position, end, radius, color, opacity, flat }: Sprite,
): void {
  const { x, y, scale } = project(camera, position)
  const reach = radius * scale
  if (!(reach > 0)) return
  context.beginPath()
  if (end) {
    const { x: endX, y: endY } = project(camera, end)
    context.moveTo(x, y)
    context.lineTo(endX, endY)
    context.lineWidth = 1.25 * reach
    context.strokeStyle = toCss(color, opacity)
    context.stroke()
    return
  }
  const fade = context.createRadialGradient(x, y, reach / 4, x, y, reach)
  fade.addColorStop(0, toCss(color, opacity))
  fade.addColorStop(1, toCss(color, 0))
  context.fillStyle = fade
  context.ellipse(x, y, reach, flat ? reach * camera.back[1] : reach, 0, 0, 2 * Math.PI)
  context.fill()
}
