import type { LiveOptions, LiveValue } from '../live/LiveValue'

/** A number, an array of numbers, or an object of numbers. */
export type Animatable<T> = number | (object & { readonly [Key in keyof T]: number })

/** The same shape with any numbers, so that `open ? 1 : 0` does not rule out 0.5. */
export type AnimatedValue<T> = T extends number ? number : { -readonly [Key in keyof T]: number }

/** An object's keys may be given a few at a time. */
export type PartialValue<T> = T extends number | readonly number[] ? T : Partial<T>

export interface MoveTiming {
  /** Seconds before it sets off. Until then it carries on as it was. Default 0. */
  delay?: number
  /** Further seconds of delay for each later item or key. Default 0. */
  stagger?: number
}

export interface AnimatedOptions<T> extends LiveOptions<T>, MoveTiming {
  /** Starts here and animates to the target on mount. By default it starts at the target. */
  from?: T
}

export interface AnimatedControls<T, Impulse = PartialValue<T>> {
  /** Heads for a target. Resolves true at rest; false if redirected, stopped or unmounted first. */
  set(target: PartialValue<T>, timing?: MoveTiming): Promise<boolean>
  /** Goes there at once, and stays. */
  jump(value: PartialValue<T>): void
  /** Stays where it is now. */
  stop(): void
  /** Adds velocity, in units per second. It still ends at its target. */
  impulse(velocity: Impulse): void
}

/** What `useSpring` and `useMotion` return. */
export interface Animated<T> extends LiveValue<T>, AnimatedControls<T> {
  /** The velocity now, in units per second. */
  velocity(): T
}
