import type { Presence, PresenceOptions, PresenceSide } from '@pipkit/hooks'
import { type DOMAttributes, type PointerEvent, type RefObject, useEffect, useRef } from 'react'

/** The direction in which a drawer leaves the screen. */
interface WayOut {
  x: number
  y: number
}

const WAYS_OUT: Record<PresenceSide, WayOut> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
}

/** The options that slide a drawer in from its edge. */
export function drawerEffect(side: PresenceSide): Pick<PresenceOptions, 'effect' | 'side'> {
  if (!Object.hasOwn(WAYS_OUT, side)) {
    const sides = Object.keys(WAYS_OUT).join(', ')
    throw new RangeError(`drawer must be one of ${sides}; got "${side}"`)
  }
  const { x, y } = WAYS_OUT[side]
  const effect = [
    { transform: `translate(${x * 100}%, ${y * 100}%)` },
    // Two last keyframes stop an overshoot, which would open a gap at the edge.
    { transform: 'none', offset: 1 },
    { transform: 'none' },
  ]
  return { effect, side }
}

/** A press must travel this far before it counts as a drag. */
const SLOP_PIXELS = 4
/** This share of that travel must be outwards, which is to say within 45° of the way out. */
const OUTWARD_SHARE = 0.7
/** The release velocity is measured over this last stretch of the drag. */
const RECENT_SECONDS = 0.1
/** It closes if, coasting for this long after its release, it would be less than half open. */
const COAST_SECONDS = 0.25
/** What keeps a drag for itself. The drawer is a dialog too, so the nearest of these must be itself. */
const KEEPS_DRAG =
  'dialog, [popover], [role=menu], input, textarea, select, [contenteditable], [data-no-drag]'

interface Gesture {
  wayOut: WayOut
  press: PointerEvent
  /** The press, and each move of the drag. */
  trail: PointerEvent[]
  /** How far open the drawer was when the press became a drag. Undefined until then. */
  grabbedAt?: number
}

interface DrawerDragOptions {
  element: RefObject<HTMLElement | null>
  /** The drawer's edge. Without one, nothing is dragged. */
  side: PresenceSide | undefined
  presence: Presence
  onDismiss(): void
}

/** The handlers that let a drawer be dragged shut. */
export function useDrawerDrag(options: DrawerDragOptions): DOMAttributes<HTMLElement> {
  const { element, side, presence, onDismiss } = options
  const gestureRef = useRef<Gesture | undefined>(undefined)

  // `touch-action` cannot say "scroll to the end, then drag", and React's touch listeners are
  // passive, so the scroll is refused here.
  useEffect(() => {
    const drawer = element.current
    if (!side || !presence.isPresent || !drawer) return
    function refuseScroll(event: Event): void {
      if (gestureRef.current?.grabbedAt !== undefined) event.preventDefault()
    }
    drawer.addEventListener('touchmove', refuseScroll)
    return () => drawer.removeEventListener('touchmove', refuseScroll)
  }, [element, side, presence.isPresent])

  function onPointerDown(press: PointerEvent<HTMLElement>): void {
    if (!press.isPrimary) return
    gestureRef.current = undefined
    if (side && canGrab(press)) {
      gestureRef.current = { wayOut: WAYS_OUT[side], press, trail: [press] }
    }
  }

  function follow(event: PointerEvent<HTMLElement>): void {
    const gesture = gestureRef.current
    if (gesture?.press.pointerId !== event.pointerId) return
    const isOver = event.buttons === 0 || event.currentTarget.inert
    if (isOver) {
      letGo(gesture, event)
      return
    }
    if (gesture.grabbedAt === undefined) tryToGrab(gesture, event)
    if (gesture.grabbedAt === undefined) return

    gesture.trail.push(event)
    event.currentTarget.ownerDocument.getSelection()?.empty()
    const progress = gesture.grabbedAt + progressBetween(gesture.press, event, gesture.wayOut)
    presence.hold(Math.min(progress, 1))
  }

  function tryToGrab(gesture: Gesture, event: PointerEvent<HTMLElement>): void {
    const { press, wayOut } = gesture
    const drawer = event.currentTarget
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY)
    if (distance < SLOP_PIXELS) return
    const isOutwards = pixelsOutwards(press, event, wayOut) >= distance * OUTWARD_SHARE
    if (isOutwards && !contentScrolls(press.target as Element, drawer, wayOut)) {
      gesture.grabbedAt = presence.hold()
      drawer.setPointerCapture?.(event.pointerId)
    } else {
      gestureRef.current = undefined
    }
  }

  function letGo(gesture: Gesture, event: PointerEvent<HTMLElement>): void {
    gestureRef.current = undefined
    if (gesture.grabbedAt === undefined) return
    // A drag that was cancelled, or that lost its drawer, throws nothing.
    if (event.type !== 'pointerup') {
      presence.release()
      return
    }
    const velocity = releaseVelocity(gesture, event)
    if (presence.hold() + velocity * COAST_SECONDS < 0.5) onDismiss()
    presence.release(velocity)
  }

  return { onPointerDown, onPointerMove: follow, onPointerUp: follow, onPointerCancel: follow }
}

function canGrab(press: PointerEvent): boolean {
  const target = press.target as Element
  const isMainButton = press.button === 0
  // A mouse that goes down on words is there to select them.
  const hasWords = [...target.childNodes].some((node) => node.nodeType === Node.TEXT_NODE)
  const isSelecting = press.pointerType === 'mouse' && hasWords
  return isMainButton && !isSelecting && target.closest(KEEPS_DRAG) === press.currentTarget
}

/** Whether anything from `element` up to the drawer would scroll under a finger that moves out. */
function contentScrolls(element: Element, drawer: Element, wayOut: WayOut): boolean {
  // Trying it is the one test that holds for every overflow and writing direction.
  const { scrollLeft, scrollTop } = element
  element.scrollBy?.({ left: -wayOut.x, top: -wayOut.y, behavior: 'instant' })
  if (element.scrollLeft !== scrollLeft || element.scrollTop !== scrollTop) return true
  return element !== drawer && contentScrolls(element.parentElement ?? drawer, drawer, wayOut)
}

function pixelsOutwards(from: PointerEvent, to: PointerEvent, { x, y }: WayOut): number {
  return (to.clientX - from.clientX) * x + (to.clientY - from.clientY) * y
}

/** How much further open the pointer has moved the drawer. It is negative on the way out. */
function progressBetween(
  from: PointerEvent,
  to: PointerEvent<HTMLElement>,
  wayOut: WayOut,
): number {
  const { offsetWidth, offsetHeight } = to.currentTarget
  const length = wayOut.x === 0 ? offsetHeight : offsetWidth
  return -pixelsOutwards(from, to, wayOut) / length
}

/** In progress per second. */
function releaseVelocity({ trail, wayOut }: Gesture, release: PointerEvent<HTMLElement>): number {
  const secondsSince = (move: PointerEvent): number => (release.timeStamp - move.timeStamp) / 1000
  const earliest = trail.find((move) => secondsSince(move) < RECENT_SECONDS)
  if (!earliest || secondsSince(earliest) === 0) return 0
  return progressBetween(earliest, release, wayOut) / secondsSince(earliest)
}
