import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react'
import type { DieView } from '../DieView'
import { ROLL_SECONDS } from '../Flight'
import { useFrames } from '../useFrames'
import { FlatFace } from './FlatFace'
import { flatLayers } from './flatLayers'
import { hopFaces } from './hopFaces'
import { hopKeyframes, LANDINGS } from './hopKeyframes'

/** A die made of plain elements, which hops and squashes flat to change its face. */
export function FlatDie({ solid, from, look, flight, paused }: DieView): ReactElement {
  const { shape, labels, face } = solid
  const body = useRef<HTMLSpanElement>(null)
  const animations = useRef<Animation[]>([])
  const layers = useMemo(() => flatLayers(shape, look), [shape, look])
  const texts = useMemo(() => {
    const last = labels[face - 1]
    if (!flight) return [last]
    // It cannot keep its old face if it has become another kind of die.
    const before = from?.shape === shape ? from.labels[from.face - 1] : last
    return hopFaces(labels, look.pips && !labels.includes(before) ? last : before, last)
  }, [flight, from, shape, labels, face, look.pips])

  useLayoutEffect(() => {
    const element = body.current
    if (!flight || !element?.animate) return
    const timing: KeyframeAnimationOptions = {
      duration: 1000 * ROLL_SECONDS,
      delay: 1000 * (flight.wait ?? 0),
      fill: 'both',
    }
    const faces = [...element.querySelectorAll('[data-pipkit=face]')]
    const started = [
      element.animate(hopKeyframes(), timing),
      ...faces.map((shown, turn) =>
        shown.animate(
          [0, ...LANDINGS, 1].map((offset, at) => ({
            offset,
            easing: 'step-end',
            opacity: Number(Math.min(at, LANDINGS.length) === turn),
          })),
          timing,
        ),
      ),
    ]
    // The clock moves them, so that they obey slow motion and tests like everything else.
    for (const animation of started) animation.pause()
    animations.current = started
    return () => {
      for (const animation of animations.current.splice(0)) animation.cancel()
    }
  }, [flight])
  useFrames(flight, paused, (seconds) => {
    for (const animation of animations.current) animation.currentTime = 1000 * seconds
  })

  return (
    <span aria-hidden="true" style={{ position: 'relative', width: '1em', height: '1em' }}>
      <span
        style={{
          position: 'absolute',
          inset: '84% 0 -6%',
          background: 'radial-gradient(closest-side,#0005,#0002 55%,#0000)',
        }}
      />
      <span ref={body} style={{ position: 'absolute', inset: 0, transformOrigin: '50% 95%' }}>
        {[...layers.keys()].map((depth) => (
          <span key={depth} style={{ position: 'absolute', ...layers[depth] }} />
        ))}
        {[...texts.keys()].map((hop) => (
          <FlatFace key={hop} shape={shape} text={texts[hop]} look={look} />
        ))}
      </span>
    </span>
  )
}
