import { shapes } from '@pipkit/physics-core'
import { project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { contour } from '../../../appearance/projection/contour'
import { offset, rotate, type Vector } from '../../../appearance/space'
import { KEY_LIGHT } from '../../frameTray'
import type { Shot } from '../../Renderer'
import { cupRings } from './cupRings'
import { resetLayer } from './resetLayer'
import { trace } from './trace'

/** The layer's pixels to a world unit. Stretching so few blurs it, far more cheaply than a filter. */
const RESOLUTION = 13

/** Fills `layer` with every shadow and glow on the floor. */
export function paintShadows(layer: CanvasRenderingContext2D, shot: Shot, isPlain: boolean): void {
  const { scene, camera, look } = shot
  const scale = project(camera, [0, 0, 0]).scale
  resetLayer(layer, shot, Math.min(1, ((isPlain ? 0.4 : 1) * RESOLUTION) / scale))
  const strength = (look.surface === 'transparent' ? 0.6 : 1.15) * (isPlain ? 0.45 : 1)

  /** Each pass is longer and wider than the last, so the shadow is darkest where the solid touches. */
  function cast(points: Vector[], size: number, passes: number): void {
    const lowest = Math.max(0, Math.min(...points.map((point) => point[1])))
    layer.fillStyle = toCss([0, 0, 0], (strength * size) / passes / (1 + 0.7 * lowest))
    for (let pass = 0; pass < passes; pass++) {
      const share = (pass + 0.5) / passes
      const onFloor = points.map((point): Vector => {
        const length = (0.8 * lowest + share * (point[1] - lowest)) / KEY_LIGHT[1]
        const [x, , z] = offset(point, KEY_LIGHT, -length)
        const { x: left, y: top } = project(camera, [x, 0, z])
        return [left, top, 0]
      })
      layer.beginPath()
      const radius = share * share * (0.2 + 0.12 * lowest) * size * scale
      trace(layer, contour({ core: onFloor, radius, steps: 8 }))
      layer.fill()
    }
  }

  for (const { shape, position, quaternion, size } of scene.pieces) {
    if (size <= 0) continue
    const place = (vertex: Vector): Vector =>
      offset(position, rotate(quaternion, vertex), 0.9 * size)
    cast(shapes[shape].vertices.map(place), size, isPlain ? 1 : 7)
  }
  if (scene.cup) cast(cupRings(scene.cup, 20).flat(), scene.cup.size, 16)

  for (const piece of scene.pieces) {
    const { glow } = look.dress(piece)
    if (!glow || piece.settled <= 0) continue
    const { x, y } = project(camera, [piece.position[0], 0, piece.position[2]])
    const reach = 1.4 * scale
    const halo = layer.createRadialGradient(x, y, reach / 4, x, y, reach)
    for (const [at, opacity] of [0.95, 0.75, 0.33, 0.06, 0].entries())
      halo.addColorStop(at / 4, toCss(glow, opacity * piece.settled * piece.size))
    layer.fillStyle = halo
    layer.fillRect(x - reach, y - reach, 2 * reach, 2 * reach)
  }
}
