import { type Camera, project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import type { Sprite } from '../../model/Frame'
import type { Layer } from './layer'

/** In radii. A stroke has hard edges here, so it is narrower than the soft one in WebGL. */
const STROKE_WIDTH = 1.25

export function paintSprite(layer: Layer, camera: Camera, sprite: Sprite): void {
  const { color, opacity } = sprite
  const { x, y, scale } = project(camera, sprite.position)
  const reach = sprite.radius * scale
  const hasSize = reach > 0
  if (!hasSize) return
  layer.beginPath()
  if (sprite.kind === 'stroke') {
    const end = project(camera, sprite.end)
    layer.moveTo(x, y)
    layer.lineTo(end.x, end.y)
    layer.lineWidth = STROKE_WIDTH * reach
    layer.strokeStyle = toCss(color, opacity)
    layer.stroke()
    return
  }
  const fade = layer.createRadialGradient(x, y, reach / 4, x, y, reach)
  fade.addColorStop(0, toCss(color, opacity))
  fade.addColorStop(1, toCss(color, 0))
  layer.fillStyle = fade
  const foreshortening = sprite.kind === 'spot' ? camera.back[1] : 1
  layer.ellipse(x, y, reach, reach * foreshortening, 0, 0, 2 * Math.PI)
  layer.fill()
}
