import { type CSSProperties, useMemo, useSyncExternalStore } from 'react'

/** Inline styles, with custom properties. Numbers mean px where they do in React. */
export type LiveStyle = CSSProperties & { [property: `--${string}`]: string | number | undefined }

/** A value that changes on every frame without rendering. The object itself never changes. */
export interface LiveValue<T> {
  /** The value as of the last frame. `useLiveValue` gives it as state. */
  get(): T
  /** Calls `listener` with each new value, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void
  /** Give it to one HTML or SVG element, or several: their styles then follow the value. */
  ref(element: { style: object } | null): () => void
  /** The first value. */
  readonly initial: T
  /** The styles of the first value. Give them to the element too if it renders on a server. */
  readonly style: CSSProperties | undefined
}

/** The options that every motion hook shares. */
export interface LiveOptions<T> {
  /** Turns the value into styles for the elements that have the `ref`. */
  style?: (value: T) => LiveStyle | CSSProperties
  /** Called with each new value, after the styles are written. */
  onChange?: (value: T) => void
  /** Called when it has come to rest by itself, after the final styles are written. */
  onRest?: (value: T) => void
  /** Overrides the provider and the user's setting; `false` is for motion that is essential. */
  reducedMotion?: boolean
}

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
