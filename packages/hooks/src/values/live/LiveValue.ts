import type { CSSProperties } from 'react'

/** Inline styles, with custom properties. Numbers mean px where they do in React. */
export type LiveStyle = CSSProperties & { [property: `--${string}`]: string | number | undefined }

/** Anything with inline styles: an HTML or SVG element. */
export interface Styled {
  style: object
}

/** A value that changes on every frame without rendering. The object itself never changes. */
export interface LiveValue<T> {
  /** The value as of the last frame. `useLiveValue` gives it as state. */
  get(): T
  /** Calls `listener` with each new value, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void
  /** Give it to one element or several: their styles then follow the value. */
  ref(element: Styled | null): () => void
  /** The first value. */
  readonly initial: T
  /** The styles of the first value. Give them to the element too if it renders on a server. */
  readonly style: CSSProperties | undefined
}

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
