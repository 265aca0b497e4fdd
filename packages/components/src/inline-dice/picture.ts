import type { LabelledSolid, SolidName } from '@pipkit/physics-core'
import {
  cross,
  multiply,
  normalize,
  type Quaternion,
  rotate,
  solids,
  turnAbout,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Lean } from '../appearance/appearances'
import { type Camera, orbit, type Point } from '../appearance/camera'
import { EMBLEM_STYLE } from '../appearance/emblems'
import type { Flight } from './flight'
import { type DieLook, isSmall } from './useDieLook'
import type { FaceImages } from './useImages'

// What the two variants share. Each draws one solid, seen from above, in a picture 1em square.

export interface PictureProps {
  solid: LabelledSolid<SolidName>
  /** What it showed before its flight. */
  from?: LabelledSolid<SolidName>
  look: DieLook
  images: FaceImages
  flight?: Flight
  paused: boolean
}

/** The side of a picture in its own units, which are therefore also percentages. */
export const PICTURE_SIDE = 100

/** A small coin needs all of its ink to be read. */
export const emblemStyle = (look: DieLook): typeof EMBLEM_STYLE =>
  isSmall(look) ? { ...EMBLEM_STYLE, fillOpacity: 1 } : EMBLEM_STYLE

export const round = (value: number, places: number): number =>
  Math.round(value * 10 ** places) / 10 ** places

/** A length in the picture's units, for CSS. */
export const ems = (units: number): string => `${round(units / PICTURE_SIDE, 3)}em`

/** Polygons as the `d` of an SVG path. */
export function pathOf(polygons: Point[][], look: DieLook): string {
  const places = isSmall(look) ? 1 : 2
  const written = ({ x, y }: Point): string => `${round(x, places)},${round(y, places)}`
  return polygons.map((points) => `M${points.map(written).join(' ')}Z`).join('')
}

const RIGHT: Vector = [1, 0, 0]
const UP: Vector = [0, 1, 0]
const NEAR: Vector = [0, 0, 1]

interface Overhead {
  /** In world units. A near camera gives a strong perspective. */
  height: number
  /** Units of the picture to a world unit. */
  scale: number
  centre: Point
}

export function overheadCamera({ height, scale, centre }: Overhead): Camera {
  return { ...orbit(height, Math.PI / 2), zoom: scale * height, centre }
}

/** The turn that puts a face on top, upright to the overhead camera, and then leans it. */
export function restingTurn(shape: SolidName, face: number, lean: Lean): Quaternion {
  const { normal, up } = solids[shape].faces[face - 1]
  const height = Math.max(-1, Math.min(1, normal[1]))
  const isLevel = Math.abs(height) > 0.999999
  const onTop = turnAbout(isLevel ? RIGHT : normalize(cross(normal, UP)), Math.acos(height))
  const [x, , z] = rotate(onTop, up)
  const upright = turnAbout(UP, Math.atan2(x, -z))
  const leaning = multiply(turnAbout(RIGHT, -lean.back), turnAbout(NEAR, lean.left))
  return multiply(multiply(leaning, upright), onTop)
}

/** Widths of text, counted in digits. */
const ROOM_ON_FACE = 1.85
const WIDE_CHARACTER = 2.2
const JOINED_EMOJI = 2
/** Emoji and East Asian characters come after this one. */
const LAST_NARROW_CHARACTER = '\u2300'
const EMOJI_JOINER = '\u200d'
/** The signs of a Fate die would look lost at the size of a digit. */
const FATE_SIGN_SCALE = 1.5

function widthInDigits(text: string): number {
  if (text.includes(EMOJI_JOINER)) return JOINED_EMOJI
  // Accents and variation selectors take no room.
  const characters = text.match(/\P{Mark}/gu) ?? []
  let width = 0
  for (const character of characters)
    width += character > LAST_NARROW_CHARACTER ? WIDE_CHARACTER : 1
  return width
}

/** The size of a label's type against one digit's, so that longer ones still fit their face. */
export function labelScale(text: string): number {
  if (text === '+' || text === '−') return FATE_SIGN_SCALE
  return Math.min(1, ROOM_ON_FACE / widthInDigits(text))
}
