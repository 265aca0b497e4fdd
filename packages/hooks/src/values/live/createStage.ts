import type { Clock } from '@pipkit/physics-core'
import { writeSoon } from '../../runtime/frameClock'
import type { LiveOptions, LiveValue } from './LiveValue'
import { writeStyle } from './writeStyle'

/** What a hook's logic gets from React and the page. */
export interface Stage<T, Options> {
  /** Those of the latest render. */
  options: Options
  reduced?: boolean
  /** Seconds. It carries on smoothly if the provider's clock is swapped. */
  now(): number
  /** Writes the styles and tells the listeners. With `soon` and none, writing may wait for the frame's end. */
  show(value: T, soon?: boolean): void
  /** Asks for frames, until `end`. */
  wake(): void
  /** Ends the frames and settles the promise; `rested` also calls `onRest`. */
  end(rested: boolean): void
  /** A promise for the move that starts now: true at rest, false if it is cut short. */
  begin(): Promise<boolean>
}

/** A hook's logic, free of React. */
export interface Actor<T, Controls> {
  initial: T
  frame(time: number): void
  /** Called after each render, with the stage up to date. */
  update(): void
  controls: Controls
}

export interface Staged<T, Options, Controls> {
  handle: LiveValue<T> & Controls
  update(options: Options, reduced: boolean): void
  /** Runs on `clock` until the returned function is called. */
  connect(clock: Clock): () => void
}

/** Joins an actor to the clock, to elements and to listeners. It starts nothing until connected. */
export function createStage<T, Options extends LiveOptions<T>, Controls>(
  createActor: (stage: Stage<T, Options>) => Actor<T, Controls>,
  options: Options,
  clock: Clock,
): Staged<T, Options, Controls> {
  /** The elements' `style` objects, kept because reaching one through its element is slow. */
  const targets = new Set<object>()
  /** Made on demand: even an empty set costs a frame of many springs a tenth of its time. */
  let listeners: Set<(value: T) => void> | undefined
  let offset = 0
  let awake: boolean | undefined
  /** Undefined until it is first connected. */
  let connected: boolean | undefined
  let unsubscribe: (() => void) | undefined
  let resolve: ((rested: boolean) => void) | undefined
  /** The styles of the value, and those that the elements have. */
  let styles: object | undefined
  let written: object | undefined

  function write(): void {
    for (const target of targets) writeStyle(target, styles, written)
    written = styles
  }

  function draw(): void {
    styles = stage.options.style?.(value)
    write()
  }

  function syncFrames(): void {
    if (awake && connected) unsubscribe ??= clock.subscribe((time) => actor.frame(time + offset))
    else {
      unsubscribe = void unsubscribe?.()
      // StrictMode reconnects at once, so only a real unmount is still disconnected by then.
      queueMicrotask(() => connected || resolve?.(false))
    }
  }

  const stage: Stage<T, Options> = {
    options,
    now: () => clock.now() + offset,
    show(next, soon) {
      value = next
      styles = stage.options.style?.(value)
      // Listeners are never put off: what they set may be read by the next spring's `style`.
      if (soon && !listeners && !stage.options.onChange) writeSoon(write)
      else write()
      if (listeners) for (const listener of listeners) listener(value)
      if (connected !== false) stage.options.onChange?.(value)
    },
    wake() {
      awake = true
      syncFrames()
    },
    end(rested) {
      // A listener may have stopped it earlier in this frame.
      if (!awake) return
      awake = false
      syncFrames()
      resolve?.(rested)
      if (rested) stage.options.onRest?.(value)
    },
    begin() {
      resolve?.(false)
      stage.wake()
      return new Promise((settle) => {
        resolve = settle
      })
    },
  }
  const actor = createActor(stage)
  let value = actor.initial

  return {
    handle: {
      ...actor.controls,
      initial: value,
      style: options.style?.(value),
      get: () => value,
      subscribe(listener) {
        listeners ??= new Set()
        listeners.add(listener)
        return () => listeners?.delete(listener)
      },
      ref(element) {
        if (element) targets.add(element.style)
        draw()
        return () => targets.delete(element?.style as object)
      },
    },
    update(latest, reduced) {
      const cutShort = reduced && !stage.reduced
      stage.options = latest
      stage.reduced = reduced
      actor.update()
      if (awake && cutShort) actor.frame(stage.now())
      // The style function may depend on props as well as on the value.
      draw()
    },
    connect(nextClock) {
      if (nextClock !== clock) offset = stage.now() - nextClock.now()
      clock = nextClock
      connected = true
      syncFrames()
      return () => {
        connected = false
        syncFrames()
      }
    },
  }
}
