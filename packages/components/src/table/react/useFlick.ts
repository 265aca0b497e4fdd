import type { Flick } from '@pipkit/physics-core'
import { type DOMAttributes, type PointerEvent, useRef } from 'react'
import { type Point, unproject } from '../../appearance/camera'
import type { ArenaShape } from '../model/arena'
import { type DragSample, flickOf, withinReach } from '../model/flick'
import { HAND_HEIGHT } from '../model/Hand'
import type { TableRunner } from '../model/TableRunner'
import { locateIn } from './locateIn'

type StageEvent = PointerEvent<HTMLElement>

/** A press that travels less than this many pixels is a click: a slip must not cost a throw. */
const DRAG_DISTANCE = 28
/** Enough to cover the end of a gesture, which is all that a flick goes by. */
const SAMPLES_KEPT = 30

interface Gesture {
  pointerId: number
  pressedAt: Point
  /** From a place in the window to its offset from the stage's centre. */
  locate(inWindow: Point): Point
  isDrag: boolean
  samples: DragSample[]
}

const placeOf = ({ clientX, clientY }: StageEvent): Point => ({ x: clientX, y: clientY })

function sampleOf(event: StageEvent, locate: Gesture['locate'], runner: TableRunner): DragSample {
  const { table, time } = runner
  const fromCentre = locate(placeOf(event))
  const x = table.viewport.width / 2 + fromCentre.x
  const y = table.viewport.height / 2 + fromCentre.y
  return {
    milliseconds: event.timeStamp,
    // A close-up backs out as dice are picked up, and that must not count as the hand's own speed.
    point: unproject(table.rig.wideAt(time), { x, y }, HAND_HEIGHT),
  }
}

/** The stage's handlers for picking dice up and throwing them. */
export function useFlick(
  runner: TableRunner,
  held: readonly number[],
  onFlick: (flick: Flick) => void,
): DOMAttributes<HTMLElement> {
  const gesture = useRef<Gesture | undefined>(undefined)
  const arena = (): ArenaShape => runner.table.arenaAt(runner.time)

  /** Adds the event to its gesture. Returns the samples so far, if that is a drag by now. */
  function track(event: StageEvent): DragSample[] | undefined {
    const { current } = gesture
    if (!current || current.pointerId !== event.pointerId) return undefined
    const { x, y } = current.pressedAt
    if (Math.hypot(event.clientX - x, event.clientY - y) >= DRAG_DISTANCE) current.isDrag = true
    if (!current.isDrag) return undefined
    current.samples = [
      ...current.samples.slice(-SAMPLES_KEPT),
      sampleOf(event, current.locate, runner),
    ]
    return current.samples
  }

  function end(event: StageEvent): void {
    if (gesture.current?.pointerId !== event.pointerId) return
    gesture.current = undefined
    event.currentTarget.toggleAttribute('data-dragging', false)
    runner.carry(undefined, held)
  }

  return {
    onPointerDown(event) {
      const mustWait = runner.isBusy && !runner.isSharing
      if (!event.isPrimary || event.button !== 0 || mustWait) return
      const locate = locateIn(event.currentTarget)
      gesture.current = {
        pointerId: event.pointerId,
        pressedAt: placeOf(event),
        locate,
        isDrag: false,
        samples: [sampleOf(event, locate, runner)],
      }
    },
    onPointerMove(event) {
      // The button may have been let go outside the stage before the drag began.
      if (event.buttons === 0) end(event)
      const last = track(event)?.at(-1)
      if (!last) return
      event.currentTarget.toggleAttribute('data-dragging', true)
      // Capturing only now leaves a plain click to the die under the pointer.
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId)
      runner.carry(withinReach(arena(), last.point), held)
    },
    onPointerUp(event) {
      const samples = track(event)
      const flick = samples && flickOf(samples, arena())
      if (flick) onFlick(flick)
      end(event)
    },
    onPointerCancel: end,
  }
}
