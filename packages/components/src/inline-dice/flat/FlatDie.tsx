import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { type CSSProperties, type ReactElement, useMemo, useRef } from 'react'
import { endOf, FLIGHT_SECONDS, type Flight, useFrames } from '../flight'
import type { PictureProps } from '../picture'
import { drawFace } from './drawFace'
import { bodiesOf, pictureStyle } from './flatPicture'
import { bodyKeyframes, faceKeyframes, hopFaces } from './hops'

const BODY: CSSProperties = { position: 'absolute', inset: 0, transformOrigin: '50% 95%' }

/** A flat die in the air. It hops, and squashes flat to change its face. */
export function FlatDie(props: PictureProps): ReactElement {
  const { solid, from, look, images, flight, paused } = props
  const { shape, labels, face } = solid
  const body = useRef<HTMLSpanElement>(null)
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
    <span aria-hidden="true" style={pictureStyle(1)}>
      <span ref={body} style={BODY}>
        {bodiesOf({ shape, count: 1, look, mostElements: Infinity })}
        {texts.map((text, turn) =>
          drawFace({ shape, text, image: images.get(text), look, place: 0, count: 1 }, turn),
        )}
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
