import { type Camera, project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { cross, dot, mix, offset, scaled, unit, type Vector } from '../../../appearance/space'
import { KEY_LIGHT } from '../../frameTray'
import { trace } from './trace'

/** Paints the side of the surface between two rings of points that faces the camera. */
export function paintRings(
  context: CanvasRenderingContext2D,
  camera: Camera,
  [from, to]: Vector[][],
  color: Rgb,
  gloss: number,
  only?: (segment: number) => boolean,
): void {
  const glint = unit(offset(KEY_LIGHT, camera.back))
  context.lineJoin = 'round'
  context.lineWidth = 1.2
  from.forEach((point, at) => {
    if (only && !only(at)) return
    const next = (at + 1) % from.length
    const normal = unit(cross(offset(to[next], point, -1), offset(to[at], from[next], -1)))
    if (!(dot(normal, offset(camera.position, point, -1)) > 0)) return
    const lit = scaled(color, 0.68 + 0.4 * dot(normal, KEY_LIGHT))
    const shine = gloss * Math.max(0, dot(normal, glint)) ** 60
    context.fillStyle = context.strokeStyle = toCss(mix(lit, [1, 0.9, 0.78], shine))
    context.beginPath()
    trace(
      context,
      [point, from[next], to[next], to[at]].map((corner) => project(camera, corner)),
    )
    context.fill()
    // The stroke closes the seams that antialiasing leaves between neighbours.
    context.stroke()
  })
}
