import {
  addScaled,
  invert,
  rotate,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Camera } from '../../../appearance/camera'
import type { Rgb } from '../../../appearance/color'
import type { Cup, Piece } from '../../model/Frame'
import type { Context2D } from './context2D'
import { paintBand } from './paintBand'

interface CupAmongPieces {
  cup: Cup
  /** From the furthest to the nearest. */
  pieces: Piece[]
  paintPieces(pieces: Piece[]): void
}

type Place = 'behind' | 'inside' | 'before'

const LEATHER: Rgb = [0.54, 0.32, 0.17]
const LEATHER_GLOSS = 0.2
const LINING: Rgb = [0.48, 0.1, 0.13]
/** The lining reaches this share of the cup's height. */
const LINING_TOP = 0.9
const SEGMENTS = 64
/** A die whose centre is this far above the lip is still partly inside. */
const OVER_LIP = 0.5

/** A ring of `count` points on the table for each point of the cup's profile. */
export function cupRings({ profile, position, quaternion, size }: Cup, count: number): Vector[][] {
  return profile.map(({ radius, height }) =>
    Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count
      const local: Vector = [radius * Math.sin(angle), height, radius * Math.cos(angle)]
      return addScaled(position, rotate(quaternion, local), size)
    }),
  )
}

/** Paints the cup and the pieces in turn, so that its near wall hides what is in it or behind it. */
export function paintCup(context: Context2D, camera: Camera, among: CupAmongPieces): void {
  const { cup, pieces, paintPieces } = among
  const { profile } = cup
  const inCupSpace = (point: Vector): Vector =>
    scale(rotate(invert(cup.quaternion), subtract(point, cup.position)), 1 / cup.size)
  const top = Math.max(...profile.map(({ height }) => height))
  const lip = profile.findIndex(({ height }) => height === top)
  const mouth = profile[lip].radius
  const [eyeX, eyeY, eyeZ] = inCupSpace(camera.position)

  /** A piece outside is in front when the camera is on its side of the plane that parts them. */
  function placeOf(piece: Piece): Place {
    const [x, y, z] = inCupSpace(piece.position)
    const out = Math.hypot(x, z)
    if (out < mouth && y > 0 && y < top + OVER_LIP) return 'inside'
    if (y >= top) return eyeY > top ? 'before' : 'behind'
    if (out < mouth) return eyeY < 0 ? 'before' : 'behind'
    return (x * eyeX + z * eyeZ) / out > mouth ? 'before' : 'behind'
  }
  const piecesThatAre = (place: Place): Piece[] =>
    pieces.filter((piece) => placeOf(piece) === place)

  const rings = cupRings(cup, SEGMENTS)
  const bands = rings.slice(1).map((to, at) => ({
    from: rings[at],
    to,
    height: profile[at].height,
    isLining: at >= lip && profile[at + 1].height < LINING_TOP * top,
  }))

  function paintLining(): void {
    for (const { from, to, height } of bands.filter(({ isLining }) => isLining).reverse()) {
      // It darkens towards the bottom.
      const color = scale(LINING, 0.55 + (0.4 * height) / top)
      paintBand(context, camera, { from, to, color, gloss: 0 })
    }
  }

  function paintLeather(side: 'near' | 'far'): void {
    function only(segment: number): boolean {
      const angle = (2 * Math.PI * (segment + 0.5)) / SEGMENTS
      const isNear = eyeX * Math.sin(angle) + eyeZ * Math.cos(angle) > 0
      return side === 'near' ? isNear : !isNear
    }
    for (const { from, to } of bands.filter(({ isLining }) => !isLining)) {
      paintBand(context, camera, { from, to, color: LEATHER, gloss: LEATHER_GLOSS, only })
    }
  }

  paintPieces(piecesThatAre('behind'))
  paintLining()
  paintLeather('far')
  paintPieces(piecesThatAre('inside'))
  paintLeather('near')
  paintPieces(piecesThatAre('before'))
}
