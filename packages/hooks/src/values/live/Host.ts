import type { Clock } from '@pipkit/physics-core'
import { callSafely, reportUncaught } from '@pipkit/physics-core/internal'
import { useContext, useState } from 'react'
import { refWithCleanup, useClientLayoutEffect } from '../../runtime/reactVersions'
import { SettingsContext } from '../../runtime/SettingsContext'
import { useReducedMotion } from '../../runtime/useReducedMotion'
import type { LiveOptions, LiveValue } from './LiveValue'
import { writeStyles } from './writeStyles'

/** What works out a hook's value. It knows nothing of React or the page, only its `Host`. */
export interface Driver<T, Controls> {
  initial: T
  /** The methods that it adds to the hook's handle. They must not depend on `this`. */
  controls: Controls
  /** Called on each frame, from when it wakes its host until it rests or halts it. */
  frame(time: number): void
  /** Called after each render, with the host's options up to date. */
  update(): void
  /** Stays at the value that it last showed. It must call nothing of the user's, which has thrown. */
  freeze(): void
}

type CreateDriver<T, Options extends LiveOptions<T>, Controls> = (
  host: Host<T, Options>,
) => Driver<T, Controls>

/** Keeps one driver for the life of a component, on the provider's clock. */
export function useDriver<T, Options extends LiveOptions<T>, Controls>(
  createDriver: CreateDriver<T, Options, Controls>,
  options: Options,
): LiveValue<T> & Controls {
  const { clock } = useContext(SettingsContext)
  const prefersReducedMotion = useReducedMotion()
  const [host] = useState(() => new Host(createDriver, options, clock))
  useClientLayoutEffect(() => host.update(options, options.reducedMotion ?? prefersReducedMotion))
  useClientLayoutEffect(() => host.connect(clock), [host, clock])
  return host.handle
}

/**
 * Joins a driver to the clock, the elements, the listeners and the promise of its move.
 * Every frame passes through `#frame`, and every value through `show`.
 * It starts nothing until it is connected. What a user's function throws ends in `#fail`.
 */
export class Host<T, Options extends LiveOptions<T>, Controls = unknown> {
  /** What the hook returns. */
  readonly handle: LiveValue<T> & Controls
  /** Those of the latest render. */
  options: Options
  reducedMotion = false

  readonly #driver: Driver<T, Controls>
  #value: T
  readonly #listeners = new Set<(value: T) => void>()
  /** The `style` object of each element that has the ref. */
  readonly #inlineStyles = new Set<object>()
  #writtenStyles: object | undefined

  #clock: Clock
  /** Added to the clock's time, so that time carries on smoothly if the clock is swapped. */
  #clockOffset = 0
  #connection: 'new' | 'connected' | 'disconnected' = 'new'
  #isAwake = false
  #stopFrames: (() => void) | undefined
  #resolveMove: ((rested: boolean) => void) | undefined

  /** How many of the user's callbacks are under way, one inside another. */
  #callbackDepth = 0
  /** The move under way has failed, and ends with the frame. */
  #hasFailed = false
  /** What was last reported, until a move comes to rest. */
  #reported: { message: unknown } | undefined

  constructor(createDriver: CreateDriver<T, Options, Controls>, options: Options, clock: Clock) {
    this.options = options
    this.#clock = clock
    this.#driver = createDriver(this)
    this.#value = this.#driver.initial
    this.handle = {
      ...this.#driver.controls,
      initial: this.#value,
      style: this.#firstStyles(),
      get: () => this.#value,
      subscribe: (listener) => this.#subscribe(listener),
      ref: refWithCleanup((element) => this.#attach(element)),
    }
  }

  /** In seconds. */
  now(): number {
    return this.#clock.now() + this.#clockOffset
  }

  /** Writes the styles of a new value, then tells the listeners. */
  show(value: T): void {
    this.#value = value
    this.#draw()
    // Read afresh each time, since a listener may have shown a newer value.
    for (const listener of this.#listeners) this.tell(listener, this.#value)
    if (this.#connection !== 'disconnected') this.tell(this.options.onChange, this.#value)
  }

  /** Calls a callback of the user's. If it throws, the move fails. */
  tell<News>(callback: ((news: News) => void) | undefined, news: News): void {
    if (!callback) return
    this.#callbackDepth++
    try {
      callback(news)
      this.#callbackDepth--
    } catch (error) {
      this.#callbackDepth--
      this.#fail(error)
    }
  }

  /** Runs what may call a motion or an easing of the user's. If it throws, the move fails. */
  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action()
    } catch (error) {
      this.#fail(error)
      return undefined
    }
  }

  /** Asks for frames, until `rest` or `halt`. */
  wake(): void {
    this.#isAwake = true
    this.#hasFailed = false
    this.#syncFrames()
  }

  /** Wakes for a new move. Its promise gives true at rest, and false if it is cut short. */
  beginMove(): Promise<boolean> {
    this.#resolveMove?.(false)
    this.wake()
    // Not a microtask, or a loop of awaited moves that outlives its component would hang the page.
    if (this.#connection !== 'connected') setTimeout(() => this.#giveUpUnlessConnected())
    return new Promise((resolve) => {
      this.#resolveMove = resolve
    })
  }

  /** Ends a move that has come to rest by itself. */
  rest(): void {
    // A listener may have halted it earlier in this frame, or thrown.
    if (!this.#isAwake || this.#hasFailed) return
    this.#sleep()
    this.#reported = undefined
    this.#resolveMove?.(true)
    callSafely(this.options.onRest, this.#value)
  }

  /** Cuts a move short. */
  halt(): void {
    this.#sleep()
    this.#resolveMove?.(false)
  }

  /** For `useDriver`: takes the options of a render. */
  update(options: Options, reducedMotion: boolean): void {
    const isNewlyReduced = reducedMotion && !this.reducedMotion
    this.options = options
    this.reducedMotion = reducedMotion
    this.#driver.update()
    if (this.#isAwake && isNewlyReduced) this.#frame(this.#clock.now())
    // The style function may depend on props as well as on the value.
    this.#draw()
  }

  /** For `useDriver`: runs on `clock` until the returned function is called. */
  connect(clock: Clock): () => void {
    if (clock !== this.#clock) this.#clockOffset = this.now() - clock.now()
    this.#clock = clock
    this.#connection = 'connected'
    this.#syncFrames()
    return () => {
      this.#connection = 'disconnected'
      this.#syncFrames()
      // StrictMode reconnects at once, so only a real unmount is still disconnected by then.
      queueMicrotask(() => this.#giveUpUnlessConnected())
    }
  }

  #frame(clockTime: number): void {
    try {
      if (!this.#hasFailed) this.#driver.frame(clockTime + this.#clockOffset)
    } catch (error) {
      this.#fail(error)
    }
    if (this.#hasFailed) this.halt()
  }

  /**
   * Stops the value where it is, and reports why. The promise waits for a frame, so that a loop
   * which awaits one move after another cannot hang the page.
   */
  #fail(error: unknown): void {
    // Callbacks that set each other off without end must unwind all the way, not try again.
    if (this.#callbackDepth > 0) throw error
    this.#driver.freeze()
    this.#hasFailed = true
    // A report may cause a render, which calls the style function again.
    const message = error instanceof Error ? error.message : error
    if (this.#reported && this.#reported.message === message) return
    this.#reported = { message }
    reportUncaught(error)
  }

  #sleep(): void {
    this.#isAwake = false
    this.#syncFrames()
  }

  #syncFrames(): void {
    if (this.#isAwake && this.#connection === 'connected') {
      this.#stopFrames ??= this.#clock.subscribe((time) => this.#frame(time))
      return
    }
    this.#stopFrames?.()
    this.#stopFrames = undefined
  }

  #giveUpUnlessConnected(): void {
    if (this.#connection !== 'connected') this.#resolveMove?.(false)
  }

  #firstStyles(): LiveValue<T>['style'] {
    try {
      return this.options.style?.(this.#value)
    } catch {
      // A render may be repeated or on a server. `#draw` meets the same error, and reports it.
      return undefined
    }
  }

  #draw(): void {
    try {
      const styles = this.options.style?.(this.#value)
      for (const inline of this.#inlineStyles) writeStyles(inline, styles, this.#writtenStyles)
      this.#writtenStyles = styles
    } catch (error) {
      this.#fail(error)
    }
  }

  #subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener)
    return () => {
      this.#listeners.delete(listener)
    }
  }

  #attach(element: { style: object }): () => void {
    this.#inlineStyles.add(element.style)
    this.#draw()
    return () => {
      this.#inlineStyles.delete(element.style)
    }
  }
}
