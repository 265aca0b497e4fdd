import { invert, lerp, rotate, scale, subtract, type Vector } from '@pipkit/physics-core/internal'
import { type Camera, project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { BINDING_DEPTH, cupRings, heightOf, middleOf, onCup, radiusOf } from '../../model/cupRings'
import type { Cup, Frame, Piece } from '../../model/Frame'
import { BINDING, LEATHER, LINING, STITCH, THREAD } from '../effectLooks'
import { type Context2D, resetCanvas } from './context2D'
import { paintBand } from './paintBand'

interface CupAmongPieces {
  cup: Cup
  /** From the furthest to the nearest. */
  pieces: Piece[]
  paintPieces(pieces: Piece[]): void
  /** A spare canvas, on which a fading cup is painted whole. */
  layer: Context2D
}

type Place = 'behind' | 'inside' | 'before'
type Half = 'near' | 'far'

/** A place on the cup's wall. Its angle runs round from the seam. */
interface OnWall {
  angle: number
  height: number
}

const LEATHER_GLOSS = 0.22
/** With no shader to light them, the colours are a little brighter. */
const BRIGHTER = 1.15
const SEGMENTS = 64
/** The bands lower than this are the cup's underside. */
const UNDERSIDE = 0.1
/** A die whose centre is this far above the lip is still partly inside. */
const OVER_LIP = 0.5
/** Stitches that are fewer CSS pixels apart than this are left out. */
const FINEST_STITCH = 2.5
/** So are those on a wall that faces the viewer less than this, or they would fray its outline. */
const EDGE_ON = 0.08

const inCupSpace = (cup: Cup, point: Vector): Vector =>
  scale(rotate(invert(cup.quaternion), subtract(point, cup.position)), 1 / cup.size)

/** The index of the profile's highest point, where the outside ends and the inside begins. */
const lipOf = (cup: Cup): number => cup.profile.map(({ height }) => height).indexOf(heightOf(cup))

/** A piece outside is in front when the camera is on its side of the plane that parts them. */
function placeOf(piece: Piece, cup: Cup, camera: Camera): Place {
  const { radius: mouth, height: top } = cup.profile[lipOf(cup)]
  const [eyeX, eyeY, eyeZ] = inCupSpace(cup, camera.position)
  const [x, y, z] = inCupSpace(cup, piece.position)
  const out = Math.hypot(x, z)
  if (out < mouth && y > 0 && y < top + OVER_LIP) return 'inside'
  if (y >= top) return eyeY > top ? 'before' : 'behind'
  if (out < mouth) return eyeY < 0 ? 'before' : 'behind'
  return (x * eyeX + z * eyeZ) / out > mouth ? 'before' : 'behind'
}

/** The radius at a height of a wall whose points rise. */
function radiusAt(wall: Cup['profile'], height: number): number {
  const next = wall.findIndex((point) => point.height > height)
  const [below, above] = [wall[next - 1], wall[next]]
  return lerp(below.radius, above.radius, (height - below.height) / (above.height - below.height))
}

/** The stitches that can be seen on the inside of the far half, or on the outside of the near one. */
function paintStitches(context: Context2D, camera: Camera, cup: Cup, half: Half): void {
  const pixelsPerUnit = project(camera, middleOf(cup)).scale * cup.size
  if (STITCH.pitch * pixelsPerUnit < FINEST_STITCH) return
  const lip = lipOf(cup)
  const wall = half === 'near' ? cup.profile.slice(0, lip + 1) : cup.profile.slice(lip).reverse()
  const [top, radius] = [heightOf(cup), radiusOf(cup)]
  const [eyeX, eyeY, eyeZ] = inCupSpace(cup, camera.position)
  const flare = (radiusAt(wall, 0.7 * top) - radiusAt(wall, 0.3 * top)) / (0.4 * top)

  function trace(from: OnWall, to: OnWall): void {
    const beyond = eyeX * Math.sin(from.angle) + eyeZ * Math.cos(from.angle) - radius
    const facingOut = (beyond - flare * (eyeY - top)) / Math.hypot(eyeX, eyeY, eyeZ)
    if ((half === 'near' ? facingOut : -facingOut) < EDGE_ON) return
    const [start, end] = [from, to].map(({ angle, height }) => {
      const out = radiusAt(wall, height)
      return project(camera, onCup(cup, [out * Math.sin(angle), height, out * Math.cos(angle)]))
    })
    context.moveTo(start.x, start.y)
    context.lineTo(end.x, end.y)
  }

  context.beginPath()
  const row = BINDING_DEPTH - STITCH.inset
  const count = Math.floor((2 * Math.PI * radius) / STITCH.pitch)
  const rows = half === 'near' ? [top - row, row] : [top - row]
  for (const height of rows) {
    for (let stitch = 0; stitch < count; stitch++) {
      const angle = (2 * Math.PI * stitch) / count
      trace({ angle, height }, { angle: angle + STITCH.length / radius, height })
    }
  }
  const seamTop = half === 'near' ? top - BINDING_DEPTH - STITCH.length : 0
  for (let height = BINDING_DEPTH + STITCH.width; height < seamTop; height += STITCH.pitch) {
    for (const angle of [-STITCH.inset / radius, STITCH.inset / radius]) {
      trace({ angle, height }, { angle, height: height + STITCH.length })
    }
  }
  context.lineWidth = STITCH.width * pixelsPerUnit
  context.strokeStyle = toCss(THREAD, 0.8)
  context.stroke()
}

/** The far half has the lining, and the near half is the leather that hides some of that. */
function paintHalf(context: Context2D, camera: Camera, cup: Cup, half: Half): void {
  const { profile } = cup
  const [top, lip] = [heightOf(cup), lipOf(cup)]
  const [eyeX, , eyeZ] = inCupSpace(cup, camera.position)
  const rings = cupRings(cup, SEGMENTS)
  const bands = rings.slice(1).map((to, at) => {
    const height = (profile[at].height + profile[at + 1].height) / 2
    const isBinding = height > top - BINDING_DEPTH || (at < lip && height < BINDING_DEPTH)
    return { from: rings[at], to, height, isBinding, isInside: at >= lip }
  })
  function isInHalf(segment: number): boolean {
    const angle = (2 * Math.PI * (segment + 0.5)) / SEGMENTS
    const isNear = eyeX * Math.sin(angle) + eyeZ * Math.cos(angle) > 0
    return isNear === (half === 'near')
  }

  for (const { from, to, height, isBinding } of bands.filter(({ isInside }) => !isInside)) {
    // If the underside is seen at all, it is in front of everything.
    const only = height < UNDERSIDE ? () => half === 'near' : isInHalf
    const color = scale(isBinding ? BINDING : LEATHER, BRIGHTER)
    paintBand(context, camera, { from, to, color, gloss: LEATHER_GLOSS, only })
  }
  const inside = half === 'far' ? bands.filter(({ isInside }) => isInside).reverse() : []
  for (const { from, to, height, isBinding } of inside) {
    // The lining darkens towards the bottom.
    const color = isBinding ? scale(BINDING, BRIGHTER) : scale(LINING, 0.55 + (0.6 * height) / top)
    paintBand(context, camera, { from, to, color, gloss: 0 })
  }
  paintStitches(context, camera, cup, half)
}

/** Paints the cup and the pieces in turn, so that its near wall hides what is in it or behind it. */
export function paintCup(context: Context2D, frame: Frame, among: CupAmongPieces): void {
  const { camera, viewport } = frame
  const { cup, pieces, paintPieces, layer } = among
  const places = pieces.map((piece) => placeOf(piece, cup, camera))
  const piecesThatAre = (place: Place): Piece[] => pieces.filter((_, at) => places[at] === place)

  function paint(half: Half): void {
    if (cup.opacity === 1) {
      paintHalf(context, camera, cup, half)
      return
    }
    resetCanvas(layer, viewport)
    paintHalf(layer, camera, cup, half)
    context.globalAlpha = cup.opacity
    context.drawImage(layer.canvas, 0, 0, viewport.width, viewport.height)
    context.globalAlpha = 1
  }

  paintPieces(piecesThatAre('behind'))
  paint('far')
  paintPieces(piecesThatAre('inside'))
  paint('near')
  paintPieces(piecesThatAre('before'))
}
