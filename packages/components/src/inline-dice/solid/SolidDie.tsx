import { createElement, type ReactElement, useId, useLayoutEffect, useMemo, useRef } from 'react'
import { SHEEN } from '../../appearance/projection/finishes'
import type { DieView } from '../DieView'
import { ROLL_SECONDS } from '../Flight'
import { useFrames } from '../useFrames'
import type { Attitude } from './Attitude'
import { createDrift, type Drift } from './createDrift'
import { drawSolid, TYPE_SIZE } from './drawSolid'
import { patchStrokes } from './patchStrokes'
import { restingTurn } from './restingTurn'
import { tumble } from './tumble'
import { useOnScreen } from './useOnScreen'

interface SolidDieProps extends DieView {
  isFloating: boolean
  onFaceChange?: (text: string) => void
}

/** Stands for the whole time that a die floats, as a `Flight` does for one roll. */
const FLOATING = {}

/** A die in perspective. React draws it at rest, and frames are written straight to the DOM. */
export function SolidDie(props: SolidDieProps): ReactElement {
  const { solid, from, look, flight, paused, isFloating, onFaceChange } = props
  const id = useId().replace(/\W/g, '')
  const picture = useRef<SVGSVGElement>(null)
  const resting = useRef<SVGGElement>(null)
  const live = useRef<SVGGElement>(null)
  const run = flight ?? (isFloating ? FLOATING : undefined)

  const rest = useMemo(
    (): Attitude => ({ turn: restingTurn(solid.shape, solid.face), lift: 0, settled: 1 }),
    [solid.shape, solid.face],
  )
  const still = useMemo(
    () =>
      drawSolid(solid, rest, look, id).strokes.map(({ attributes, text }, key) =>
        createElement(text ? 'text' : 'path', { key, ...attributes }, text),
      ),
    [solid, rest, look, id],
  )

  const attitude = useRef(rest)
  const motion = useRef<{ run?: object; roll?: (progress: number) => Attitude; drift?: Drift }>({})
  const reported = useRef<number>(undefined)
  function report(top: number): void {
    if (!onFaceChange || top === reported.current) return
    reported.current = top
    onFaceChange(solid.labels[top])
  }

  const isOnScreen = useOnScreen(picture, isFloating)
  useFrames(run, paused || !isOnScreen, (seconds) => {
    if (motion.current.run !== run) {
      motion.current = flight
        ? { run, roll: tumble(attitude.current, rest.turn) }
        : { run, drift: createDrift(attitude.current) }
    }
    const { roll, drift } = motion.current
    const progress = Math.min(1, Math.max(0, (seconds - (flight?.wait ?? 0)) / ROLL_SECONDS))
    attitude.current = roll?.(progress) ?? drift?.at(seconds) ?? rest
    // A die with more than 20 sides changes its numerals; it does so once it is spinning.
    const drawn = from?.shape === solid.shape && progress < 0.1 ? from : solid
    const { strokes, top } = drawSolid(drawn, attitude.current, look, id)
    if (live.current) patchStrokes(live.current, strokes)
    if (drift) report(top)
  })

  // A floating die that is given another value, by a press say, takes that as a kick.
  const kickedBy = useRef(solid)
  useLayoutEffect(() => {
    if (kickedBy.current !== solid) motion.current.drift?.kick()
    kickedBy.current = solid
    if (run) return
    motion.current = {}
    attitude.current = rest
    report(solid.face - 1)
  })

  // Until its first frame, as on the server, a floating die is drawn at rest.
  useLayoutEffect(() => {
    resting.current?.setAttribute('display', run ? 'none' : 'inline')
    if (!run) live.current?.replaceChildren()
  }, [run])

  return (
    <svg
      ref={picture}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      textAnchor="middle"
      style={{ width: '1em', height: '1em', overflow: 'visible', pointerEvents: 'none' }}
    >
      <linearGradient id={`${id}sheen`} x2="1" y2="1">
        {SHEEN.map(({ offset: place, isLight: white, strength: share }) => (
          <stop
            key={`${place}/${white}`}
            offset={place}
            stopColor={white ? '#fff' : '#000'}
            stopOpacity={share * look.finish.sheen}
          />
        ))}
      </linearGradient>
      <radialGradient id={`${id}shadow`}>
        {[0.5, 0.44, 0.26, 0.07, 0].map((opacity, at) => (
          <stop key={opacity} offset={at / 4} stopOpacity={opacity} />
        ))}
      </radialGradient>
      <g fontSize={TYPE_SIZE} ref={resting}>
        {still}
      </g>
      <g fontSize={TYPE_SIZE} ref={live} />
    </svg>
  )
}
