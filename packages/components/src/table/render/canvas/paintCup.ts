import type { Camera } from '../../../appearance/camera'
import type { Rgb } from '../../../appearance/color'
import { offset, rotate, scaled, type Vector } from '../../../appearance/space'
import type { Cup, Piece } from '../../model/Scene'
import { cupRings } from './cupRings'
import { paintRings } from './paintRings'

const LEATHER: Rgb = [0.54, 0.32, 0.17]
const LINING: Rgb = [0.48, 0.1, 0.13]
const SEGMENTS = 64

/** Paints the cup and the pieces in turn, so that its near wall hides what is in it or behind it. */
export function paintCup(
  context: CanvasRenderingContext2D,
  camera: Camera,
  cup: Cup,
  pieces: Piece[],
  paintPieces: (pieces: Piece[]) => void,
): void {
  const { profile, position, quaternion, size } = cup
  const [x, y, z, w] = quaternion
  const toCup = (point: Vector): Vector =>
    scaled(rotate([-x, -y, -z, w], offset(point, position, -1)), 1 / size)
  const heights = profile.map(([, height]) => height)
  const top = Math.max(...heights)
  const lip = heights.indexOf(top)
  const mouth = profile[lip][0]
  const eye = toCup(camera.position)

  /** A piece outside is in front when the camera is on its side of the plane that parts them. */
  function placeOf(piece: Piece): 'behind' | 'inside' | 'before' {
    const [across, height, along] = toCup(piece.position)
    const out = Math.hypot(across, along)
    if (out < mouth && height > 0 && height < top + 0.5) return 'inside'
    const isBefore =
      height >= top
        ? eye[1] > top
        : out < mouth
          ? eye[1] < 0
          : (across * eye[0] + along * eye[2]) / out > mouth
    return isBefore ? 'before' : 'behind'
  }
  const paintAll = (place: string): void =>
    paintPieces(pieces.filter((piece) => placeOf(piece) === place))

  const rings = cupRings(cup, SEGMENTS)
  const bands = [...profile.keys()].slice(0, -1)
  const isLining = (at: number): boolean => at >= lip && heights[at + 1] < 0.9 * top
  const isNear = (segment: number): boolean => {
    const angle = (2 * Math.PI * (segment + 0.5)) / SEGMENTS
    return eye[0] * Math.sin(angle) + eye[2] * Math.cos(angle) > 0
  }
  const paintLeather = (only: (segment: number) => boolean): void => {
    for (const at of bands.filter((band) => !isLining(band)))
      paintRings(context, camera, rings.slice(at), LEATHER, 0.2, only)
  }

  paintAll('behind')
  for (const at of bands.filter(isLining).reverse())
    paintRings(
      context,
      camera,
      rings.slice(at),
      scaled(LINING, 0.55 + (0.4 * heights[at]) / top),
      0,
    )
  paintLeather((segment) => !isNear(segment))
  paintAll('inside')
  paintLeather(isNear)
  paintAll('before')
}
