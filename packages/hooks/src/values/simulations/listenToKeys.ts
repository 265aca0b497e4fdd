import type { Vector2 } from '@pipkit/physics-core'

export type KeySet = 'arrows' | 'wasd' | 'both'

/** Up, left, down, right. Codes are places on the keyboard, so WASD is ZQSD in France. */
const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']
const WASD = ['KeyW', 'KeyA', 'KeyS', 'KeyD']

const USES_KEYS = [
  'input:not([type=button], [type=checkbox], [type=submit], [type=reset])',
  'textarea',
  'select',
  '[contenteditable]:not([contenteditable=false])',
  '[role=textbox]',
].join()

/** Keys that a widget has handled are left alone, but several movers may share one. */
const takenByMover = new WeakSet<Event>()

/** The path's first entry sees into shadow roots, where `target` is only the host. */
const isForField = (event: Event): boolean =>
  Boolean((event.composedPath()[0] as Element).closest?.(USES_KEYS))

/** Reports the direction of the held keys, until the returned function is called. */
export function listenToKeys(
  keys: KeySet,
  vertical: boolean,
  scope: (() => Element | null) | undefined,
  onDirection: (direction: Vector2) => void,
): () => void {
  const sets = { arrows: [ARROWS], wasd: [WASD], both: [ARROWS, WASD] }[keys]
  if (!sets) throw new RangeError(`keys must be arrows, wasd or both; got "${keys}"`)
  const codes = sets.flatMap((set) => (vertical ? set : [set[1], set[3]]))
  const held = new Set<string>()

  const isOurs = (event: Event): boolean =>
    !isForField(event) && (!scope || event.composedPath().includes(scope() as Element))

  function report(): void {
    const pressed = (way: number): number => Number(sets.some((set) => held.has(set[way])))
    onDirection({ x: pressed(3) - pressed(1), y: pressed(2) - pressed(0) })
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

  const listeners: [EventTarget, string, (event: KeyboardEvent) => unknown, boolean?][] = [
    [window, 'keydown', press],
    // Captured, so that a handler that stops the event cannot leave a key stuck.
    [window, 'keyup', (event) => held.delete(event.code) && report(), true],
    [window, 'focusin', (event) => isOurs(event) || letGo(), true],
    [window, 'blur', letGo],
    [window, 'focusout', () => scope && letGo(), true],
    [window, 'contextmenu', letGo, true],
    [document, 'visibilitychange', letGo],
  ]
  for (const [target, type, listener, capture] of listeners) {
    target.addEventListener(type, listener as EventListener, capture)
  }
  return () => {
    for (const [target, type, listener, capture] of listeners) {
      target.removeEventListener(type, listener as EventListener, capture)
    }
    letGo()
  }
}
