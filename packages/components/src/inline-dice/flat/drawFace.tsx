import type { SolidName } from '@pipkit/physics-core'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import type { Point } from '../../appearance/camera'
import { emblemOf, emblemPath } from '../../appearance/emblems'
import { pipsOf } from '../../appearance/marks'
import { emblemStyle, labelScale, PICTURE_SIDE } from '../picture'
import { type DieLook, isSmall } from '../useDieLook'

/** On a small die, type grows to this many pixels, but to no more than this many ems. */
const LEGIBLE_PIXELS = 12
const MOST_GROWN_EMS = 0.48
/** The side of the square on which pips are laid out, as a percentage of the picture's. */
const PIP_SQUARE = 88
/** As a share of the picture's side. */
const PIP_DIAMETER = 0.17

function pipStyle({ x, y }: Point): CSSProperties {
  const percent = (share: number): string => `${Math.round(PIP_SQUARE * share)}%`
  return {
    position: 'absolute',
    inset: 0,
    // A transform, unlike a small box, is not snapped to whole pixels and so stays round.
    transform: `translate(${percent(x)}, ${percent(y)}) scale(${PIP_DIAMETER})`,
    borderRadius: '50%',
    background: 'currentColor',
    boxShadow: 'inset 0 0.07em 0.07em #0005, 0 0.05em #fff4',
  }
}

/** All the pips of a small die as one element: the middle one is its box, and the rest its shadows. */
function smallPipsStyle(pips: Point[]): CSSProperties {
  const ems = (share: number): string => ((PIP_SQUARE * share) / 100 / PIP_DIAMETER).toFixed(2)
  const isMiddle = ({ x, y }: Point): boolean => x === 0 && y === 0
  const shadows = pips.filter((pip) => !isMiddle(pip)).map(({ x, y }) => `${ems(x)}em ${ems(y)}em`)
  return {
    position: 'absolute',
    inset: 0,
    transform: `scale(${PIP_DIAMETER})`,
    borderRadius: '50%',
    background: pips.some(isMiddle) ? 'currentColor' : undefined,
    boxShadow: shadows.join(', '),
  }
}

/** One filter goes round both pips and text. A single shadow would be too faint. */
const outlineFilter = (color: string): string => `drop-shadow(0 0 0.5px ${color}) `.repeat(3)

interface FlatFace {
  shape: SolidName
  text: string
  /** The URL of a picture that stands for the text. */
  image?: string
  look: DieLook
  /** Its place among the `count` solids that share its picture. */
  place: number
  count: number
}

/** Sizes are given as styles, with no limit, to outweigh a page's rules for `img` and `svg`. */
const squareOf = (ems: number): CSSProperties => ({
  flex: 'none',
  width: `${ems}em`,
  height: `${ems}em`,
  maxWidth: 'none',
  margin: 0,
})

function typeSizeOf({ shape, look }: FlatFace): number {
  const legibleSize = Math.min(MOST_GROWN_EMS, LEGIBLE_PIXELS / look.pixels)
  return Math.max(appearanceOf(shape).flat.typeSize, legibleSize)
}

/** What stands for the text, if anything does. */
function drawSign(face: FlatFace): ReactNode {
  const { shape, text, image, look } = face
  const { inline } = appearanceOf(shape)
  if (image) {
    const style: CSSProperties = { ...squareOf(typeSizeOf(face)), objectFit: 'contain' }
    return <img src={image} alt="" draggable={false} style={style} />
  }
  const emblem = emblemOf(shape, text)
  if (emblem) {
    const style = squareOf((inline.markSize * inline.scale) / PICTURE_SIDE)
    return (
      <svg viewBox="-50 -50 100 100" aria-hidden="true" style={style}>
        <path
          d={emblemPath(emblem)}
          fill="currentColor"
          stroke="currentColor"
          {...emblemStyle(look)}
        />
      </svg>
    )
  }
  if (look.pips) {
    const pips = pipsOf(Number(text))
    if (isSmall(look)) return <span style={smallPipsStyle(pips)} />
    return pips.map((pip) => <span key={`${pip.x}/${pip.y}`} style={pipStyle(pip)} />)
  }
  return undefined
}

/** How many elements `drawFace` gives for a small die. */
export function elementsInFace({ shape, text, image, look }: FlatFace): number {
  if (image || look.pips) return 2
  return emblemOf(shape, text) ? 3 : 1
}

/** What is on the face of a flat die: a picture, a coin's emblem, pips or text. */
export function drawFace(face: FlatFace, key: number): ReactElement {
  const { shape, text, look, place, count } = face
  const sign = drawSign(face)
  const drop = Math.round(100 * appearanceOf(shape).flat.typeDrop)
  const style: CSSProperties = {
    position: 'absolute',
    inset: `${drop}% ${(100 * (count - 1 - place)) / count}% ${-drop}% ${(100 * place) / count}%`,
    display: 'flex',
    placeContent: 'center',
    alignItems: 'center',
    fontSize: sign ? undefined : `${typeSizeOf(face) * labelScale(text)}em`,
    whiteSpace: 'nowrap',
    color: look.ink,
    filter: look.inkOutline && outlineFilter(look.inkOutline),
  }
  return (
    <span key={key} data-pipkit="face" style={style}>
      {sign ?? text}
    </span>
  )
}
