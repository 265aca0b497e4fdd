import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import type { ShapeName } from '@pipkit/physics-core'
import { type CSSProperties, type ReactElement, useMemo, useRef } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import type { Point } from '../../appearance/camera'
import { PIP_RADIUS, pipsOf } from '../../appearance/marks'
import { endOf, FLIGHT_SECONDS, type Flight, useFrames } from '../flight'
import { labelScale, type PictureProps } from '../picture'
import type { DieLook } from '../useDieLook'
import { bodyStyles } from './bodyStyles'
import { bodyKeyframes, faceKeyframes, hopFaces } from './hops'

const PICTURE: CSSProperties = { position: 'relative', width: '1em', height: '1em' }
const SHADOW: CSSProperties = {
  position: 'absolute',
  inset: '84% 0 -6%',
  background: 'radial-gradient(closest-side, #0005, #0002 55%, #0000)',
}
const BODY: CSSProperties = { position: 'absolute', inset: 0, transformOrigin: '50% 95%' }

/** A die made of plain elements, which hops and squashes flat to change its face. */
export function FlatDie({ solid, from, look, flight, paused }: PictureProps): ReactElement {
  const { shape, labels, face } = solid
  const body = useRef<HTMLSpanElement>(null)
  const boxes = useMemo(() => bodyStyles(shape, look), [shape, look])
  const texts = useMemo(() => {
    const last = labels[face - 1]
    if (!flight) return [last]
    // It cannot keep its old face if it has become another kind of die.
    const before = from?.shape === shape ? from.labels[from.face - 1] : last
    const canShowBefore = !look.pips || labels.includes(before)
    return hopFaces(labels, canShowBefore ? before : last, last)
  }, [flight, from, shape, labels, face, look.pips])

  const animations = useRef<Animation[]>([])
  useClientLayoutEffect(() => {
    // jsdom has no Web Animations.
    if (!flight || !body.current?.animate) return
    animations.current = prepareHops(body.current, flight)
    return () => {
      for (const animation of animations.current) animation.cancel()
      animations.current = []
    }
  }, [flight])
  useFrames({ run: flight, paused, end: endOf(flight) }, (seconds) => {
    for (const animation of animations.current) animation.currentTime = 1000 * seconds
  })

  return (
    <span aria-hidden="true" style={PICTURE}>
      <span style={SHADOW} />
      <span ref={body} style={BODY}>
        {[...boxes.entries()].map(([depth, style]) => (
          <span key={depth} style={{ position: 'absolute', ...style }} />
        ))}
        {[...texts.entries()].map(([place, text]) => (
          <FlatFace key={place} shape={shape} text={text} look={look} />
        ))}
      </span>
    </span>
  )
}

/** They are paused, for the clock to move, so that they obey slow motion like everything else. */
function prepareHops(body: HTMLElement, flight: Flight): Animation[] {
  const timing: KeyframeAnimationOptions = {
    duration: 1000 * FLIGHT_SECONDS,
    delay: 1000 * flight.wait,
    fill: 'both',
  }
  const faces = [...body.querySelectorAll('[data-pipkit=face]')]
  const animations = [
    body.animate(bodyKeyframes(), timing),
    ...faces.map((face, place) => face.animate(faceKeyframes(place), timing)),
  ]
  for (const animation of animations) animation.pause()
  return animations
}

/** On a small die, type grows to this many pixels, but to no more than this many ems. */
const LEGIBLE_PIXELS = 12
const MOST_GROWN_EMS = 0.48
/** The side of the square on which pips are laid out, as a percentage of the picture's. */
const PIP_SQUARE = 88
/** As a share of the picture's side. */
const PIP_DIAMETER = (1.8 * PIP_RADIUS).toFixed(2)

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

/** One filter goes round both pips and text. A single shadow would be too faint. */
const outlineFilter = (color: string): string => `drop-shadow(0 0 0.5px ${color}) `.repeat(3)

interface FlatFaceProps {
  shape: ShapeName
  text: string
  look: DieLook
}

/** What is written on a flat die: pips, or text. */
function FlatFace({ shape, text, look }: FlatFaceProps): ReactElement {
  const { typeSize, typeDrop } = appearanceOf(shape).flat
  const legibleSize = Math.min(MOST_GROWN_EMS, LEGIBLE_PIXELS / look.pixels)
  const fontSize = Math.max(typeSize, legibleSize) * labelScale(text)
  return (
    <span
      data-pipkit="face"
      style={{
        position: 'absolute',
        inset: `${typeDrop}em 0 ${-typeDrop}em`,
        display: 'flex',
        placeContent: 'center',
        alignItems: 'center',
        color: look.ink,
        filter: look.inkOutline && outlineFilter(look.inkOutline),
      }}
    >
      {look.pips ? (
        pipsOf(Number(text)).map((pip) => <span key={`${pip.x}/${pip.y}`} style={pipStyle(pip)} />)
      ) : (
        <span style={{ fontSize: `${fontSize}em`, whiteSpace: 'nowrap' }}>{text}</span>
      )}
    </span>
  )
}
