import { dot, scale, type Vector } from '@pipkit/physics-core/internal'
import { project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { scatter } from '../../../appearance/projection/noise'
import { floorScale } from '../../model/camera'
import type { Frame } from '../../model/Frame'
import { besideRim, RIM, rimPath } from '../../model/rim'
import { type Context2D, createContext2D, resetCanvas, traceSeen } from './context2D'
import { paintBand } from './paintBand'
import { paintBoards, paintNap, paintRimGrain } from './paintGrain'
import { paintObstacles, traceFeet } from './paintObstacles'

/** In world units. */
interface Shadow {
  opacity: number
  blur: number
  right: number
  down: number
}

const CORNER_STEPS = 11
const BEVEL = 0.24 * RIM.width
const BEVEL_STEPS = 6
const RIM_GLOSS = 0.34
/** What is painted under the rim stays this far from its sides, so that no edge of it shows. */
const TUCK = 0.02
const SHADOW_ON_PAGE: Shadow = { opacity: 0.7, blur: 0.28, right: 0, down: 0.08 }
const SHADOW_OF_RIM: Shadow = { opacity: 0.5, blur: 0.4, right: 0.3, down: 0.24 }
const SHADOW_IN_CREASE: Shadow = { opacity: 0.6, blur: 0.35, right: 0, down: 0 }
/** Light and shade are painted with this many pixels to a world unit, and stretched. */
const LIGHT_RESOLUTION = 24

const ringOf = ({ arena }: Frame, out: number, height: number): Vector[] =>
  rimPath(arena, CORNER_STEPS).map((point) => besideRim(point, out, height))

/** Adds the floor's edge to the context's path, or a line `out` beyond it. */
export function traceFloor(context: Context2D, frame: Frame, out = 0): void {
  traceSeen(context, frame.camera, ringOf(frame, out, 0))
}

/** Adds the top of the rim to the context's path, wherever the rim is between floor and camera. */
export function traceNearRim(context: Context2D, { arena, camera }: Frame): void {
  const path = rimPath(arena, CORNER_STEPS)
  const height = 0.85 * RIM.height
  for (const [at, point] of path.entries()) {
    const next = path[(at + 1) % path.length]
    if (dot(point.outward, camera.back) < TUCK) continue
    traceSeen(context, camera, [
      besideRim(point, TUCK, height),
      besideRim(next, TUCK, height),
      besideRim(next, RIM.width - TUCK, height),
      besideRim(point, RIM.width - TUCK, height),
    ])
  }
}

export function isWhollyInView(frame: Frame): boolean {
  const { camera, viewport } = frame
  return ringOf(frame, RIM.width, RIM.height).every((point) => {
    const { x, y } = project(camera, point)
    return x >= 0 && y >= 0 && x <= viewport.width && y <= viewport.height
  })
}

/** Fills the context's path, for the sake of its shadow. Something must cover the path itself. */
function castShadow(context: Context2D, { camera, viewport }: Frame, shadow: Shadow): void {
  // A canvas measures shadows in its own pixels, whatever its transform.
  const pixels = floorScale(camera) * viewport.pixelRatio
  context.save()
  context.shadowColor = toCss([0, 0, 0], shadow.opacity)
  context.shadowBlur = shadow.blur * pixels
  context.shadowOffsetX = shadow.right * pixels
  context.shadowOffsetY = shadow.down * pixels
  context.fill()
  context.restore()
}

/** The floor's colour, brightest a little towards the light. */
function poolOfLight(context: Context2D, { arena, arenaLook, camera }: Frame): CanvasGradient {
  const { x, y } = camera.centre
  const reach = 0.56 * Math.hypot(arena.width, arena.depth) * floorScale(camera)
  const pool = context.createRadialGradient(x - reach / 8, y - reach / 10, 0, x, y, reach)
  for (const out of [0, 0.25, 0.5, 0.75, 1]) {
    pool.addColorStop(out, toCss(scale(arenaLook.floorColor, 1.1 - 0.4 * out * out)))
  }
  return pool
}

/** The arena's shadow on the page, and its floor's colour in light and shade. */
function paintLight(context: Context2D, frame: Frame): void {
  context.beginPath()
  traceFloor(context, frame, 0.75 * RIM.width)
  castShadow(context, frame, SHADOW_ON_PAGE)
  context.save()
  context.beginPath()
  traceFloor(context, frame, 0.4 * RIM.width)
  context.clip()
  context.fillStyle = poolOfLight(context, frame)
  context.fill()
  // A wide ring, which lies just outside the floor, shades it as the rim would.
  context.beginPath()
  traceFloor(context, frame, 0.1)
  traceSeen(context, frame.camera, ringOf(frame, 2, 0).reverse())
  traceFeet(context, frame)
  castShadow(context, frame, SHADOW_OF_RIM)
  castShadow(context, frame, SHADOW_IN_CREASE)
  context.restore()
}

function paintFloor(context: Context2D, frame: Frame): void {
  const { width, height } = frame.viewport
  const pixelRatio = Math.min(
    frame.viewport.pixelRatio,
    LIGHT_RESOLUTION / floorScale(frame.camera),
  )
  const viewport = { width, height, pixelRatio }
  const light = createContext2D()
  resetCanvas(light, viewport)
  paintLight(light, { ...frame, viewport })
  context.drawImage(light.canvas, 0, 0, width, height)

  context.save()
  context.beginPath()
  traceFloor(context, frame, 0.05)
  context.clip()
  if (frame.arenaLook.surface === 'wood') paintBoards(context, frame)
  paintNap(context, frame)
  context.restore()
}

/** One side of the rim, from the floor up, so that higher parts hide lower ones. */
function paintRimSide(context: Context2D, frame: Frame, side: 'inner' | 'outer'): void {
  const middle = RIM.width / 2
  const sign = side === 'inner' ? -1 : 1
  const rings = [0, 1, 2].map((third) =>
    ringOf(frame, middle + sign * middle, (third * (RIM.height - BEVEL)) / 3),
  )
  for (let step = 0; step <= BEVEL_STEPS; step++) {
    const angle = ((step / BEVEL_STEPS) * Math.PI) / 2
    const out = middle + sign * (middle - BEVEL * (1 - Math.cos(angle)))
    rings.push(ringOf(frame, out, RIM.height - BEVEL * (1 - Math.sin(angle))))
  }
  rings.push(ringOf(frame, middle, RIM.height))

  for (const [at, upper] of rings.slice(1).entries()) {
    const lower = rings[at]
    const lightReaching = Math.min(1, 0.62 + at * 0.13)
    const streak = 0.96 + 0.04 * scatter(at + sign)
    paintBand(context, frame.camera, {
      from: side === 'inner' ? lower : upper,
      to: side === 'inner' ? upper : lower,
      color: scale(frame.arenaLook.rimColor, lightReaching * streak),
      gloss: RIM_GLOSS,
    })
  }
}

/** Paints the empty arena: its shadow on the page, its floor, its rim and its obstacles. */
export function paintArena(context: Context2D, frame: Frame): void {
  paintFloor(context, frame)
  paintRimSide(context, frame, 'inner')
  paintRimSide(context, frame, 'outer')
  paintRimGrain(context, frame, (share) =>
    ringOf(frame, BEVEL / 2 + share * (RIM.width - BEVEL), RIM.height),
  )
  paintObstacles(context, frame)
}
