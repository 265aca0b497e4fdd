import {
  autoUpdate,
  computePosition,
  flip,
  type Middleware,
  offset,
  shift,
} from '@floating-ui/react-dom'
import type { PresenceSide } from '@pipkit/hooks'
import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { checkFinite } from '@pipkit/physics-core/internal'
import type { RefObject } from 'react'
import { lacksPopovers } from './popovers'
import { hasWindow } from './roots'
import type { LayerHandle } from './useLayer'

/** A side of the anchor, and which of their ends line up. Start and end follow the text. */
export type AnchorPlacement = PresenceSide | `${PresenceSide}-${'start' | 'end'}`

interface Anchoring {
  /** Where it goes if there is room. */
  placement: AnchorPlacement
  /** Pixels between the anchor and the element. */
  gap: number
  /** Whether to put its `transform-origin` at the point nearest the anchor. */
  growsFromAnchor: boolean
}

interface AnchorOptions extends Anchoring {
  element: RefObject<HTMLElement | null>
  anchor: RefObject<HTMLElement | null>
  /** True through its exit too. */
  isPresent: boolean
}

/** Pixels kept clear at the edges of the screen. */
const EDGE_PADDING = 8
const PLACEMENT = /^(top|right|bottom|left)(-start|-end)?$/
const OPPOSITE = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' } as const

export function checkAnchoring(placement: string, gap: number): void {
  if (!PLACEMENT.test(placement)) {
    throw new RangeError(
      `placement must be top, right, bottom or left, with -start or -end if you like; got "${placement}"`,
    )
  }
  checkFinite('gap', gap)
}

/** The side of the placed element that is next to its anchor. */
export function sideFacingAnchor(placement: AnchorPlacement): PresenceSide {
  const [side] = placement.split('-')
  return OPPOSITE[side as PresenceSide]
}

/**
 * Shows a layer's element beside its anchor, as a popover. In the browser's top layer nothing clips
 * it, and by staying where it is in the DOM it is live inside a modal.
 */
export function useAnchor({ outerHasJoined }: LayerHandle, options: AnchorOptions): void {
  const { element, anchor, isPresent, placement, gap, growsFromAnchor } = options

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is shown again above the outer layer
  useClientLayoutEffect(() => {
    const popover = element.current
    if (!isPresent || !popover) return
    if (!anchor.current) {
      throw new TypeError('The trigger must pass its props and its ref on to an element')
    }
    // The attribute comes only now, because it would hide an element that the server rendered open.
    popover.popover = 'manual'
    popover.showPopover?.()
    const stopFollowing = follow(anchor.current, popover, { placement, gap, growsFromAnchor })
    return () => {
      stopFollowing()
      if (hasWindow(popover)) popover.hidePopover?.()
    }
  }, [element, anchor, isPresent, placement, gap, growsFromAnchor, outerHasJoined])
}

/** Keeps an element beside its anchor and on screen, until the returned function is called. */
function follow(anchor: HTMLElement, element: HTMLElement, anchoring: Anchoring): () => void {
  const { placement, gap, growsFromAnchor } = anchoring
  const middleware = [
    offset(gap),
    flip({ padding: EDGE_PADDING }),
    // With no room on either side, as on a phone, it covers the anchor and stays on screen.
    shift({ padding: EDGE_PADDING, crossAxis: isSideways(placement) }),
    writePosition(element, growsFromAnchor),
  ]
  function place(): void {
    writeRoom(anchor, element, anchoring)
    computePosition(anchor, element, { placement, strategy: 'fixed', middleware })
  }
  // Outside the top layer it is placed within a modal for as long as that moves, and within the
  // screen afterwards. No observer hears of that change.
  return lacksPopovers() ? onEveryFrame(place) : autoUpdate(anchor, element, place)
}

/** Calls `callback` now, and then on each frame until the returned function is called. */
function onEveryFrame(callback: () => void): () => void {
  let request: number
  function onFrame(): void {
    request = requestAnimationFrame(onFrame)
    callback()
  }
  onFrame()
  return () => cancelAnimationFrame(request)
}

function isSideways(placement: AnchorPlacement): boolean {
  return placement.startsWith('left') || placement.startsWith('right')
}

/** It may be as large as the roomier side allows. `flip` then finds a side where it fits. */
function writeRoom(anchor: HTMLElement, { style }: HTMLElement, anchoring: Anchoring): void {
  const { placement, gap } = anchoring
  const { top, bottom, left, right } = anchor.getBoundingClientRect()
  const { clientWidth, clientHeight } = anchor.ownerDocument.documentElement
  const room = isSideways(placement)
    ? { x: Math.max(left, clientWidth - right) - gap, y: clientHeight - EDGE_PADDING }
    : { x: clientWidth - EDGE_PADDING, y: Math.max(top, clientHeight - bottom) - gap }
  style.setProperty('--pipkit-room-x', `${room.x - EDGE_PADDING}px`)
  style.setProperty('--pipkit-room-y', `${room.y - EDGE_PADDING}px`)
}

function writePosition(element: HTMLElement, growsFromAnchor: boolean): Middleware {
  const within = (length: number, position: number): number =>
    Math.max(0, Math.min(position, length))
  return {
    name: 'writePosition',
    fn({ x, y, placement, rects: { reference, floating } }) {
      if (growsFromAnchor) {
        const originX = within(floating.width, reference.x + reference.width / 2 - x)
        const originY = within(floating.height, reference.y + reference.height / 2 - y)
        element.style.transformOrigin = `${originX}px ${originY}px`
      }
      // Whole pixels keep the text sharp.
      element.style.left = `${Math.round(x)}px`
      element.style.top = `${Math.round(y)}px`
      element.dataset.placement = placement
      return {}
    },
  }
}
