import { callSafely } from '@pipkit/physics-core/internal'
import type { DialogHTMLAttributes, SyntheticEvent } from 'react'

type Handlers = Record<string, ((event: SyntheticEvent) => void) | undefined>

/**
 * Adds sets of our handlers to the user's props. Theirs run first, then ours in order, and any of
 * them stops the rest by calling `preventDefault()`. One that throws stops nothing.
 */
export function withHandlers<DomElement extends HTMLElement = HTMLElement>(
  props: object,
  ...sets: DialogHTMLAttributes<DomElement>[]
): object {
  const merged: Handlers = { ...props }
  for (const set of sets) {
    for (const [name, handler] of Object.entries(set as Handlers)) {
      const earlier = merged[name]
      merged[name] = (event) => {
        callSafely(earlier, event)
        if (!event.defaultPrevented) handler?.(event)
      }
    }
  }
  return merged
}
