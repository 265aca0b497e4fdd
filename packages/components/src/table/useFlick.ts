import type { Flick } from '@pipkit/physics-core'
import { type DOMAttributes, type PointerEvent, useRef } from 'react'
import { unproject } from '../appearance/camera'
import type { Vector } from '../appearance/space'
import { frameTray } from './frameTray'
import { HAND_HEIGHT } from './model/Hand'
import type { Player } from './model/Player'

/** A press that travels less than this many pixels is a click: a slip must not cost a throw. */
const DRAG_DISTANCE = 28
/** The throw follows the last this many milliseconds of the gesture. */
const RECENT_MS = 90
/** Crossing the tray this many times a second gives a throw of the usual strength. */
const USUAL_CROSSINGS = 1.5
/** A gentler release puts the dice back. Any throw has at least the strength to tumble. */
const WEAKEST_FLICK = 0.18
const WEAKEST_THROW = 0.6

interface Gesture {
  pointer: number
  start: [number, number]
  samples: { time: number; point: Vector }[]
}

function pointUnder(event: PointerEvent<HTMLElement>, player: Player): Vector {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect()
  const camera = frameTray(player.scene.tray, width, height)
  return unproject(camera, { x: event.clientX - left, y: event.clientY - top }, HAND_HEIGHT)
}

function insideTray([x, y, z]: Vector, player: Player): Vector {
  const limit = (place: number, side: number): number =>
    Math.sign(place) * Math.min(Math.abs(place), Math.max(0, side / 2 - 1.5))
  return [limit(x, player.scene.tray.width), y, limit(z, player.scene.tray.depth)]
}

function flickOf({ samples }: Gesture, player: Player): Flick | undefined {
  const last = samples[samples.length - 1]
  // On a slow device the sample before may be the only other one.
  const first =
    samples.find(({ time }) => time < last.time && last.time - time <= RECENT_MS) ??
    samples[Math.max(0, samples.length - 3)]
  const { width, depth } = player.scene.tray
  const usual =
    (USUAL_CROSSINGS * Math.max(width, depth) * Math.max(1, last.time - first.time)) / 1000
  const [x, z] = [0, 2].map((axis) => (last.point[axis] - first.point[axis]) / usual)
  const strength = Math.hypot(x, z)
  if (!(strength >= WEAKEST_FLICK)) return undefined
  const boost = Math.max(1, WEAKEST_THROW / strength)
  const [atX, , atZ] = insideTray(last.point, player)
  return { x: x * boost, z: z * boost, at: [atX, atZ] }
}

/** The stage's handlers for picking dice up and throwing them. */
export function useFlick(
  player: Player,
  held: readonly number[],
  onFlick: (flick: Flick) => void,
): DOMAttributes<HTMLElement> {
  const gesture = useRef<Gesture>(undefined)

  function track(event: PointerEvent<HTMLElement>): Gesture | undefined {
    const { current } = gesture
    if (current?.pointer !== event.pointerId) return undefined
    const distance = Math.hypot(event.clientX - current.start[0], event.clientY - current.start[1])
    if (current.samples.length === 1 && distance < DRAG_DISTANCE) return undefined
    current.samples = [
      ...current.samples.slice(-30),
      { time: event.timeStamp, point: pointUnder(event, player) },
    ]
    return current
  }

  function end(event: PointerEvent<HTMLElement>): void {
    if (gesture.current?.pointer !== event.pointerId) return
    gesture.current = undefined
    event.currentTarget.toggleAttribute('data-dragging', false)
    player.carry(undefined, held)
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0 || player.isBusy) return
      const samples = [{ time: event.timeStamp, point: pointUnder(event, player) }]
      gesture.current = { pointer: event.pointerId, start: [event.clientX, event.clientY], samples }
    },
    onPointerMove(event) {
      // The button may have been let go outside the stage before the drag began.
      if (event.buttons === 0) end(event)
      const dragged = track(event)
      if (!dragged) return
      event.currentTarget.toggleAttribute('data-dragging', true)
      // Capturing only now leaves a plain click to the die under the pointer.
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId)
      player.carry(insideTray(dragged.samples[dragged.samples.length - 1].point, player), held)
    },
    onPointerUp(event) {
      const dragged = track(event)
      const flick = dragged && flickOf(dragged, player)
      if (flick) onFlick(flick)
      end(event)
    },
    onPointerCancel: end,
  }
}
