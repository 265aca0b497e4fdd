import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { callSafely } from '@pipkit/physics-core/internal'
import {
  createElement,
  type ReactElement,
  type RefObject,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react'
import { SHEEN } from '../../appearance/projection/finishes'
import { endOf, progressOf, useFrames } from '../flight'
import type { PictureProps } from '../picture'
import { type Course, createDrift, createTumble, restingAttitude } from './attitude'
import { tagOf, writeStrokes } from './Stroke'
import { drawStrokes, OUTLINE, type ShadedStill, TEXTURE_BOX, TYPE, topFaceIndex } from './strokes'

interface SolidDieProps extends PictureProps {
  isFloating: boolean
  onFaceChange?: (text: string) => void
}

/** Stands for the whole time that a die floats, as a `Flight` does for one roll. */
const FLOATING = {}
/** A die with more values than faces changes its labels. At this progress the spin hides that. */
const RELABEL_PROGRESS = 0.1
/** From the middle of the shadow to its edge, evenly spaced. */
const SHADOW_OPACITIES = [0.5, 0.44, 0.26, 0.07, 0]

const idsOf = (id: string, group: 'resting' | 'moving'): ShadedStill['ids'] => ({
  sheen: `${id}sheen`,
  shadow: `${id}shadow`,
  texture: `${id}texture`,
  veneer: `${id}${group}`,
})

/** Dice side by side have ids that differ a little, and so get different patterns. */
const cutOf = (id: string): number => [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0)

/** A die in perspective. React draws it at rest, and frames are written straight to the DOM. */
export function SolidDie(props: SolidDieProps): ReactElement {
  const { solid, from, look, images, flight, paused, isFloating, onFaceChange } = props
  const { shape, face } = solid
  const id = useId().replace(/\W/g, '')
  const cut = cutOf(id)
  const ids = idsOf(id, 'moving')
  const picture = useRef<SVGSVGElement>(null)
  const restingGroup = useRef<SVGGElement>(null)
  const movingGroup = useRef<SVGGElement>(null)

  const atRest = useMemo(() => restingAttitude({ shape, face }), [shape, face])
  const restingElements = useMemo(
    () =>
      drawStrokes({ solid, attitude: atRest, look, images, cut, ids: idsOf(id, 'resting') }).map(
        (stroke, key) => createElement(tagOf(stroke), { key, ...stroke.attributes }, stroke.text),
      ),
    [solid, atRest, look, images, cut, id],
  )

  const reportTopFace = useFaceReport(solid.labels, onFaceChange)

  const run = flight ?? (isFloating ? FLOATING : undefined)
  // A small die is only mounted as it leaves its last value.
  const lastAttitude = useRef(from ? restingAttitude(from) : atRest)
  const following = useRef<{ run?: object; course: Course } | undefined>(undefined)
  /** A new run starts from wherever the last frame left the die. */
  function currentCourse(): Course {
    if (following.current && following.current.run === run) return following.current.course
    const start = lastAttitude.current
    const course = flight ? createTumble(start, atRest.turn, flight) : createDrift(start)
    following.current = { run, course }
    return course
  }

  const isOnScreen = useOnScreen(picture, isFloating)
  useFrames({ run, paused: paused || !isOnScreen, end: endOf(flight) }, (seconds) => {
    const attitude = currentCourse().attitudeAt(seconds)
    lastAttitude.current = attitude
    const isLeaving = flight && progressOf(flight, seconds) < RELABEL_PROGRESS
    const drawn = isLeaving && from?.shape === shape ? from : solid
    const strokes = drawStrokes({ solid: drawn, attitude, look, images, cut, ids })
    if (movingGroup.current) writeStrokes(movingGroup.current, strokes)
    if (!flight) reportTopFace(topFaceIndex(shape, attitude.turn))
  })

  // A floating die that is given another value, by a press say, takes that as a kick.
  const lastSolid = useRef(solid)
  useClientLayoutEffect(() => {
    if (lastSolid.current !== solid) following.current?.course.kick?.()
    lastSolid.current = solid
  }, [solid])

  useClientLayoutEffect(() => {
    if (run) return
    following.current = undefined
    lastAttitude.current = atRest
    reportTopFace(face - 1)
  })

  // Until its first frame, as on the server, a floating die is drawn at rest.
  useClientLayoutEffect(() => {
    restingGroup.current?.setAttribute('display', run ? 'none' : 'inline')
    if (!run) movingGroup.current?.replaceChildren()
  }, [run])

  return (
    <svg
      ref={picture}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      {...(look.inkOutline ? OUTLINE : {})}
      style={{ width: '1em', height: '1em', overflow: 'visible', pointerEvents: 'none' }}
    >
      <linearGradient id={ids.sheen} x2="1" y2="1">
        {SHEEN.map(({ offset, isLight, strength }) => (
          <stop
            key={`${offset}/${isLight}`}
            offset={offset}
            stopColor={isLight ? '#fff' : '#000'}
            stopOpacity={strength * look.finish.sheen}
          />
        ))}
      </linearGradient>
      <radialGradient id={ids.shadow}>
        {SHADOW_OPACITIES.map((opacity, at) => (
          <stop key={opacity} offset={at / (SHADOW_OPACITIES.length - 1)} stopOpacity={opacity} />
        ))}
      </radialGradient>
      {look.texture && (
        <pattern
          id={ids.texture}
          patternUnits="userSpaceOnUse"
          x={-TEXTURE_BOX.width / 2}
          y={-TEXTURE_BOX.height / 2}
          {...TEXTURE_BOX}
        >
          <image href={look.texture} preserveAspectRatio="xMidYMid slice" {...TEXTURE_BOX} />
        </pattern>
      )}
      <g {...TYPE} ref={restingGroup}>
        {restingElements}
      </g>
      <g {...TYPE} ref={movingGroup} />
    </svg>
  )
}

/** Tells `onFaceChange` of each new face. Once it throws, it hears no more until the next float. */
function useFaceReport(
  labels: string[],
  onFaceChange: SolidDieProps['onFaceChange'],
): (faceIndex: number) => void {
  const reportedFace = useRef<number | undefined>(undefined)
  const hasThrown = useRef(false)
  return (faceIndex) => {
    if (!onFaceChange) hasThrown.current = false
    if (!onFaceChange || hasThrown.current || faceIndex === reportedFace.current) return
    reportedFace.current = faceIndex
    hasThrown.current = !callSafely(onFaceChange, labels[faceIndex])
  }
}

/** Whether an element is in view. Unless `isWatched`, it is taken to be. */
function useOnScreen(element: RefObject<Element | null>, isWatched: boolean): boolean {
  const [isOnScreen, setOnScreen] = useState(true)
  useEffect(() => {
    if (!isWatched || !element.current || typeof IntersectionObserver === 'undefined') return
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries[entries.length - 1].isIntersecting),
    )
    observer.observe(element.current)
    return () => observer.disconnect()
  }, [element, isWatched])
  return isOnScreen || !isWatched
}
