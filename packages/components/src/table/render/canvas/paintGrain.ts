import type { Vector } from '@pipkit/physics-core/internal'
import { project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { stripesWithin } from '../../../appearance/projection/figures'
import { noise, scatter } from '../../../appearance/projection/noise'
import type { Polygon } from '../../../appearance/projection/polygons'
import { Relief } from '../../../appearance/projection/Relief'
import { floorScale } from '../../model/camera'
import type { Frame } from '../../model/Frame'
import { RIM } from '../../model/rim'
import { type Context2D, createContext2D, fillPolygons, traceSeen } from './context2D'

const DARK_GRAIN: Rgb = [0.3, 0.13, 0.02]
const LIGHT_GRAIN: Rgb = [1, 0.9, 0.7]
/** Boards run along x. A large floor has wider ones, and no more than so many. */
const BOARD_WIDTH = 2.3
const MOST_BOARDS = 8
/** How many times a board's rings are measured across it. */
const SAMPLES_ACROSS = 16
/** In board widths. Late wood darkens towards one side of each ring. */
const RING_PITCH = 0.048
const RING_WIDTHS = [0.6, 0.28, 0.11]
const RING_OPACITY = 0.07
const RIM_STREAKS = 26
const NAP_SIDE = 256
const FIBRES = 2600
/** Pores are the nap, drawn out to this many times its length. */
const PORE_LENGTH = 14
const PORE_OPACITY = 0.8

/** A board whose x and y are in its own widths. It is sawn at a slant through the trunk's rings. */
function ringsOf(board: number, halfLength: number): Polygon[][] {
  const outline = [
    { x: -halfLength, y: 0 },
    { x: halfLength, y: 0 },
    { x: halfLength, y: 1 },
    { x: -halfLength, y: 1 },
  ]
  const heart = 0.1 + 0.8 * scatter(board)
  const relief = new Relief(outline, 1 / SAMPLES_ACROSS, ({ x, y }) => {
    const depth = 0.12 + 0.5 * noise([0.22 * x, 5 * board, 0])
    return (
      Math.hypot(y - heart, depth) +
      0.04 * noise([0.9 * x, 5 * y, board]) +
      0.008 * noise([3 * x, 14 * y, board])
    )
  })
  return RING_WIDTHS.map((width) =>
    stripesWithin({ from: relief.lowest, to: relief.highest }, RING_PITCH, width).flatMap(
      ({ from, to }) => relief.between(from, to),
    ),
  )
}

/** Boards with their growth rings. They run on under the rim. */
export function paintBoards(context: Context2D, { arena, camera }: Frame): void {
  const depth = arena.depth + 2 * RIM.width
  const count = Math.min(MOST_BOARDS, Math.ceil(depth / BOARD_WIDTH))
  const width = depth / count
  const halfLength = (arena.width / 2 + RIM.width) / width
  for (let board = 0; board < count; board++) {
    const onFloor = (x: number, y: number): Vector => [
      x * width,
      0,
      (board + y) * width - depth / 2,
    ]
    const across = (from: number, to: number): Vector[] => [
      onFloor(-halfLength, from),
      onFloor(halfLength, from),
      onFloor(halfLength, to),
      onFloor(-halfLength, to),
    ]
    function paintStrip(to: number, opacity: number): void {
      context.fillStyle = toCss(DARK_GRAIN, opacity)
      context.beginPath()
      traceSeen(context, camera, across(0, to))
      context.fill()
    }
    if (board % 2 === 1) paintStrip(1, 0.03 + 0.05 * scatter(-board))
    paintStrip(0.006, 0.4)
    context.fillStyle = toCss(DARK_GRAIN, RING_OPACITY)
    for (const rings of ringsOf(board, halfLength)) {
      fillPolygons(
        context,
        rings.map((ring) => ring.map(({ x, y }) => project(camera, onFloor(x, y)))),
      )
    }
  }
}

/** Broken streaks along the top of the rim. `ringAt` gives the way round it, from 0 to 1 across. */
export function paintRimGrain(
  context: Context2D,
  { camera }: Frame,
  ringAt: (share: number) => Vector[],
): void {
  const unit = floorScale(camera)
  context.save()
  for (let streak = 0; streak < RIM_STREAKS; streak++) {
    const random = (draw: number): number => scatter(16 * streak + draw)
    context.setLineDash([0, 1, 2, 3, 4, 5].map((draw) => unit * (0.3 + 3 * random(draw) ** 2)))
    context.lineDashOffset = 9 * unit * random(6)
    context.lineWidth = unit * (0.006 + 0.03 * random(7) ** 3)
    context.strokeStyle = streak % 3 === 0 ? toCss(LIGHT_GRAIN, 0.06) : toCss([0, 0, 0], 0.12)
    context.beginPath()
    traceSeen(context, camera, ringAt((streak + random(8)) / RIM_STREAKS))
    context.stroke()
  }
  context.restore()
}

let nap: HTMLCanvasElement | undefined

/** A tile of faint specks, each a pixel wide, with short fibres among them. */
function weaveNap(): HTMLCanvasElement {
  const context = createContext2D(NAP_SIDE)
  const image = context.createImageData(NAP_SIDE, NAP_SIDE)
  const pixels = NAP_SIDE ** 2
  for (let pixel = 0; pixel < pixels; pixel++) image.data[4 * pixel + 3] = 30 * scatter(pixel) ** 2
  for (let fibre = 1; fibre <= FIBRES; fibre++) {
    const start = Math.floor(pixels * scatter(-fibre))
    const shade = fibre % 2 === 0 ? [255, 255, 255, 9] : [0, 0, 0, 22]
    for (let step = 0; step < 6; step++) {
      const along =
        Math.round(step * Math.cos(fibre)) + NAP_SIDE * Math.round(step * Math.sin(fibre))
      image.data.set(shade, 4 * ((start + along + pixels) % pixels))
    }
  }
  context.putImageData(image, 0, 0)
  return context.canvas
}

/** Covers the context's clip with the nap of felt, or the pores of wood. */
export function paintNap(context: Context2D, { arenaLook, camera }: Frame): void {
  nap ??= weaveNap()
  const pattern = context.createPattern(nap, 'repeat')
  if (!pattern) return
  context.save()
  if (arenaLook.surface === 'wood') {
    context.globalAlpha = PORE_OPACITY
    const alongBoards = Math.atan2(-camera.up[0], camera.right[0])
    pattern.setTransform(
      new DOMMatrix().rotate((alongBoards * 180) / Math.PI).scale(PORE_LENGTH, 1),
    )
  }
  context.resetTransform()
  context.fillStyle = pattern
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)
  context.restore()
}
