import { useMemo, useSyncExternalStore } from 'react'
import type { LiveValue } from './LiveValue'

/**
 * A live value as React state: the calling component renders whenever it changes. With `select`,
 * only when the selected result does, so `useLiveValue(score, Math.round)` renders once a point.
 */
export function useLiveValue<T, Selected = T>(
  source: LiveValue<T>,
  select?: (value: T) => Selected,
): Selected {
  const read = useMemo(() => {
    // React needs the same snapshot for the same value, even if `select` builds an object.
    let last: { value: T; selected: Selected } | undefined
    return (value: T): Selected => {
      if (!last || last.value !== value) {
        last = { value, selected: select ? select(value) : (value as T & Selected) }
      }
      return last.selected
    }
  }, [select])
  return useSyncExternalStore(
    source.subscribe,
    () => read(source.get()),
    () => read(source.initial),
  )
}
