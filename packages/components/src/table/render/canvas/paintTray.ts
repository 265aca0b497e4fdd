import { project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { scaled, type Vector } from '../../../appearance/space'
import { RIM } from '../../frameTray'
import type { Shot } from '../../Renderer'
import { createLayer } from './createLayer'
import { paintRings } from './paintRings'
import { trace } from './trace'
import { trayOutline } from './trayOutline'

const BEVEL = 0.36 * RIM.width
const BEVEL_STEPS = 9
const NAP_SIDE = 128

/** From 0 to 1, with no pattern that the eye can find, and the same every time. */
const scatter = (at: number): number => Math.abs(Math.sin(at * at * 0.37 + at) * 9871) % 1

let nap: HTMLCanvasElement | undefined

function weaveNap(): HTMLCanvasElement {
  const layer = createLayer(NAP_SIDE)
  const image = layer.createImageData(NAP_SIDE, NAP_SIDE)
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 26 * scatter(at)
  layer.putImageData(image, 0, 0)
  return layer.canvas
}

function paintGrain(context: CanvasRenderingContext2D, { scene, camera }: Shot): void {
  const [width, depth] = [scene.tray.width + 1, scene.tray.depth + 1]
  const lines = 260
  for (let line = 0; line < lines; line++) {
    const z = (line / lines - 0.5) * (depth + 1)
    context.beginPath()
    for (let x = -width / 2; x < width / 2 + 0.4; x += 0.4) {
      const bend = 0.17 * Math.sin(x * 0.42 + z * 0.9) + 0.05 * Math.sin(x * 1.1 - z * 2.3)
      const { x: left, y: top } = project(camera, [
        x,
        0,
        z + bend + 0.05 * Math.sin(x * 0.5 + line),
      ])
      context.lineTo(left, top)
    }
    context.lineWidth = 0.5 + scatter(line) ** 4 * 0.2 * project(camera, [0, 0, 0]).scale
    context.strokeStyle = toCss(line % 4 ? [0.25, 0.1, 0] : [1, 0.9, 0.7], 0.085 * scatter(-line))
    context.stroke()
  }
}

/** Paints the empty tray: its shadow on the page, its floor and its rim. */
export function paintTray(context: CanvasRenderingContext2D, shot: Shot): void {
  const { scene, camera, look, width, height, pixelRatio } = shot
  const { x, y, scale } = project(camera, [0, 0, 0])
  const ring = (out: number, level: number): Vector[] => trayOutline(scene.tray, out, level)
  const outline = (out: number): void =>
    trace(
      context,
      ring(out, 0).map((point) => project(camera, point)),
    )
  const castShadow = (opacity: number, blur: number, right: number, down: number): void => {
    const pixels = scale * pixelRatio
    context.save()
    context.shadowColor = toCss([0, 0, 0], opacity)
    context.shadowBlur = blur * pixels
    context.shadowOffsetX = right * pixels
    context.shadowOffsetY = down * pixels
    context.fill('evenodd')
    context.restore()
  }

  context.beginPath()
  outline(RIM.width - 0.02)
  castShadow(0.5, 0.2, 0, 0.06)

  context.save()
  context.beginPath()
  outline(0.05)
  context.clip()
  const reach = Math.hypot(scene.tray.width, scene.tray.depth) * scale * 0.56
  const pool = context.createRadialGradient(x - reach / 8, y - reach / 10, 0, x, y, reach)
  for (const place of [0, 0.25, 0.5, 0.75, 1])
    pool.addColorStop(place, toCss(scaled(look.surfaceColor, 1.1 - 0.4 * place * place)))
  context.fillStyle = pool
  context.fill()
  if (look.surface === 'wood') paintGrain(context, shot)
  nap ??= weaveNap()
  context.save()
  context.resetTransform()
  context.globalAlpha = look.surface === 'wood' ? 0.4 : 1
  context.fillStyle = context.createPattern(nap, 'repeat') ?? pool
  context.fillRect(0, 0, width * pixelRatio, height * pixelRatio)
  context.restore()
  context.beginPath()
  outline(0.1)
  outline(2)
  castShadow(0.5, 0.4, 0.3, 0.24)
  castShadow(0.6, 0.35, 0, 0)
  context.restore()

  // Each wall is painted from the floor up, so that higher parts hide lower ones.
  for (const side of [-1, 1]) {
    const middle = RIM.width / 2
    const rings = [0, 1, 2].map((third) =>
      ring(middle + side * middle, (third * (RIM.height - BEVEL)) / 3),
    )
    for (let step = 0; step <= BEVEL_STEPS; step++) {
      const angle = ((step / BEVEL_STEPS) * Math.PI) / 2
      const out = middle + side * (middle - BEVEL * (1 - Math.cos(angle)))
      rings.push(ring(out, RIM.height - BEVEL * (1 - Math.sin(angle))))
    }
    rings.push(ring(middle, RIM.height))
    rings.slice(1).forEach((upper, at) => {
      const timber = Math.min(1, 0.62 + at * 0.13) * (0.88 + 0.16 * scatter(at + side))
      const pair = side < 0 ? [rings[at], upper] : [upper, rings[at]]
      paintRings(context, camera, pair, scaled(look.rimColor, timber), 0.24)
    })
  }
}
