import {
  add,
  cross,
  dot,
  mix,
  normalize,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Camera } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { KEY_LIGHT } from '../../model/keyLight'
import { type Context2D, traceSeen } from './context2D'

/** The surface between two rings of as many points, such as a strip of the rim or of the cup. */
interface Band {
  from: Vector[]
  to: Vector[]
  color: Rgb
  /** The strength of its highlight, from 0 to 1. */
  gloss: number
  /** Picks the segments to paint. By default, all. */
  only?(segment: number): boolean
}

/** The brightness of a surface edge-on to the light, and what facing the light adds. */
const AMBIENT = 0.68
const DIFFUSE = 0.4
const GLINT_COLOR: Rgb = [1, 0.9, 0.78]
const GLINT_SHARPNESS = 60
/** A stroke this wide closes the seams that antialiasing leaves between neighbours. */
const SEAM = 1.2

/** Paints the segments of a band that face the camera. */
export function paintBand(context: Context2D, camera: Camera, band: Band): void {
  const { from, to, color, gloss, only } = band
  const glint = normalize(add(KEY_LIGHT, camera.back))
  context.lineJoin = 'round'
  context.lineWidth = SEAM
  for (const at of from.keys()) {
    if (only && !only(at)) continue
    const next = (at + 1) % from.length
    const normal = normalize(cross(subtract(to[next], from[at]), subtract(to[at], from[next])))
    // False too for a segment of no area, which has no normal.
    const facesCamera = dot(normal, subtract(camera.position, from[at])) > 0
    if (!facesCamera) continue
    const lit = scale(color, AMBIENT + DIFFUSE * dot(normal, KEY_LIGHT))
    const shine = gloss * Math.max(0, dot(normal, glint)) ** GLINT_SHARPNESS
    const paint = toCss(mix(lit, GLINT_COLOR, shine))
    context.fillStyle = paint
    context.strokeStyle = paint
    context.beginPath()
    traceSeen(context, camera, [from[at], from[next], to[next], to[at]])
    context.fill()
    context.stroke()
  }
}
