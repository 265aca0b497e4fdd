import type { ShapeName } from '@pipkit/physics-core'
import type { CSSProperties, ReactElement } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import { PIP_RADIUS, pipsOf } from '../../appearance/marks'
import type { DieLook } from '../DieView'
import { labelScale } from '../labelScale'

const LEGIBLE = 12
const PIP_SIZE = (1.8 * PIP_RADIUS).toFixed(2)

interface FlatFaceProps {
  shape: ShapeName
  text: string
  look: DieLook
}

/** What is written on a flat die: pips, or text. */
export function FlatFace({ shape, text, look }: FlatFaceProps): ReactElement {
  const { typeSize: usual, typeDrop: drop } = appearanceOf(shape).flat
  const size = Math.max(usual, Math.min(0.48, LEGIBLE / look.pixels)) * labelScale(text)
  const pip = (x: number, y: number): CSSProperties => ({
    position: 'absolute',
    inset: 0,
    // A transform, unlike a small box, is not snapped to whole pixels and so stays round.
    transform: `translate(${Math.round(88 * x)}%,${Math.round(88 * y)}%) scale(${PIP_SIZE})`,
    borderRadius: '50%',
    background: 'currentColor',
    boxShadow: 'inset 0 .07em .07em #0005,0 .05em #fff4',
  })
  return (
    <span
      data-pipkit="face"
      style={{
        position: 'absolute',
        inset: `${drop}em 0 ${-drop}em`,
        display: 'flex',
        placeContent: 'center',
        alignItems: 'center',
        color: look.ink,
      }}
    >
      {look.pips ? (
        pipsOf(Number(text)).map(({ x, y }) => <span key={`${x}/${y}`} style={pip(x, y)} />)
      ) : (
        <span style={{ fontSize: `${size}em`, whiteSpace: 'nowrap' }}>{text}</span>
      )}
    </span>
  )
}
