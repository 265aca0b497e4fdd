import type { Vector2 } from '@pipkit/physics-core'
import type { RefObject } from 'react'

/** The keys that steer a mover. */
export type KeySet = 'arrows' | 'wasd' | 'both'

interface KeyOptions {
  keys: KeySet
  /** Keys count only while focus is in this element. It may mount late or be replaced. */
  within: RefObject<Element | null> | undefined
  /** Leaves the keys for up and down to the page. */
  horizontalOnly: boolean
  onDirection(direction: Vector2): void
}

type Way = 'up' | 'left' | 'down' | 'right'

/** Codes are places on the keyboard, so WASD is ZQSD in France. */
const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }
const WASD = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' }
const LAYOUTS: Record<KeySet, Record<Way, string>[]> = {
  arrows: [ARROWS],
  wasd: [WASD],
  both: [ARROWS, WASD],
}

const FIELDS = `
  input:not([type=button], [type=checkbox], [type=submit], [type=reset]),
  textarea,
  select,
  [contenteditable]:not([contenteditable=false]),
  [role=textbox]`

/** Keys that a widget has handled are left alone, but several movers may share one. */
const takenByMover = new WeakSet<Event>()

/** The path's first entry sees into shadow roots, where `target` is only the host. */
const isForField = (event: Event): boolean =>
  Boolean((event.composedPath()[0] as Element).closest?.(FIELDS))

/** Reports the direction of the held keys, until the returned function is called. */
export function listenToKeys({
  keys,
  within,
  horizontalOnly,
  onDirection,
}: KeyOptions): () => void {
  const layouts = LAYOUTS[keys]
  if (!layouts) throw new RangeError(`keys must be arrows, wasd or both; got "${keys}"`)
  const codes = layouts.flatMap((layout) =>
    horizontalOnly ? [layout.left, layout.right] : Object.values(layout),
  )
  const held = new Set<string>()

  function isOurs(event: Event): boolean {
    if (isForField(event)) return false
    return !within || event.composedPath().includes(within.current as Element)
  }

  function report(): void {
    const pull = (way: Way): number => (layouts.some((layout) => held.has(layout[way])) ? 1 : 0)
    onDirection({ x: pull('right') - pull('left'), y: pull('down') - pull('up') })
  }

  function letGo(): void {
    if (held.size === 0) return
    held.clear()
    report()
  }

  function press(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are released while Command is down.
    if (event.metaKey) letGo()
    const isShortcut = event.metaKey || event.ctrlKey || event.altKey
    if (isShortcut || !isOurs(event)) return
    if (event.defaultPrevented && !takenByMover.has(event)) return
    if (!codes.includes(event.code)) return
    event.preventDefault()
    takenByMover.add(event)
    if (held.has(event.code)) return
    held.add(event.code)
    report()
  }

  function release(event: KeyboardEvent): void {
    if (held.delete(event.code)) report()
  }

  function focusIn(event: Event): void {
    if (!isOurs(event)) letGo()
  }

  const listeners = [
    listen(window, 'keydown', press),
    // Captured, so that a handler that stops the event cannot leave a key stuck.
    listen(window, 'keyup', release, { capture: true }),
    listen(window, 'focusin', focusIn, { capture: true }),
    listen(window, 'contextmenu', letGo, { capture: true }),
    listen(window, 'blur', letGo),
    listen(document, 'visibilitychange', letGo),
  ]
  if (within) listeners.push(listen(window, 'focusout', letGo, { capture: true }))
  return () => {
    for (const stopListening of listeners) stopListening()
    letGo()
  }
}

function listen<Heard extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Heard) => void,
  options?: EventListenerOptions,
): () => void {
  target.addEventListener(type, listener as EventListener, options)
  return () => target.removeEventListener(type, listener as EventListener, options)
}
