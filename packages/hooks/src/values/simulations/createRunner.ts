import type { Coordinates, Simulation } from '@pipkit/physics-core'
import type { Host } from '../live/Host'
import type { LiveOptions, LiveStyle } from '../live/LiveValue'

/** The value of `useBody`, and most of `useMover`'s. */
export interface SimulationState<V extends Coordinates> {
  /** Where to draw it, in px. */
  position: V
  /** In px/s. */
  velocity: V
}

export interface Runner {
  frame(time: number): void
  /** Takes no more steps until the next change. */
  freeze(): void
  /** Runs up to the present, makes a change there, and carries on if there is now a reason to. */
  change<Result>(action: () => Result): Result
  /** Calls `configure` as a change, unless the plain data in `settings` is as it was last time. */
  follow(settings: object, configure: () => void): void
}

interface RunnerOptions<V extends Coordinates, State> {
  simulation: Simulation<V>
  /** The value to show. */
  read(): State
  /** Takes the place of the steps under reduced motion. Without it, they are taken as usual. */
  skipToRest?(): void
}

/** Steps a simulation on a host's frames, for as long as it is not at rest. */
export function createRunner<V extends Coordinates, State>(
  host: Host<State, LiveOptions<State>>,
  { simulation, read, skipToRest }: RunnerOptions<V, State>,
): Runner {
  /** Undefined while it sleeps. */
  let lastTime: number | undefined
  let lastSettings = ''
  const isSkipping = (): boolean => skipToRest !== undefined && host.reducedMotion

  function runTo(time: number): void {
    if (lastTime === undefined) return
    simulation.advance(Math.max(time - lastTime, 0))
    lastTime = Math.max(time, lastTime)
  }

  function frame(time: number): void {
    if (isSkipping()) skipToRest?.()
    else runTo(time)
    host.show(read())
    if (!simulation.resting && !isSkipping()) return
    lastTime = undefined
    if (simulation.resting) host.rest()
    else host.halt()
  }

  function freeze(): void {
    lastTime = undefined
  }

  function change<Result>(action: () => Result): Result {
    if (!isSkipping()) runTo(host.now())
    const result = action()
    if (!simulation.resting) {
      lastTime ??= host.now()
      host.wake()
    }
    host.show(read())
    return result
  }

  function follow(settings: object, configure: () => void): void {
    const json = JSON.stringify({ settings, reducedMotion: host.reducedMotion })
    if (json === lastSettings) return
    lastSettings = json
    change(configure)
  }

  return { frame, freeze, change, follow }
}

/** Those of a hook's options that its simulation takes, which would warn of the others. */
export function pickOptions<Options extends object>(options: Options, names: object): Options {
  const entries = Object.entries(options).filter(([name]) => Object.hasOwn(names, name))
  return Object.fromEntries(entries) as Options
}

/** The default style of a body or a mover. A single coordinate goes along `axis`. */
export const translate = (position: Coordinates, axis: 'X' | 'Y'): LiveStyle => ({
  transform:
    typeof position === 'number'
      ? `translate${axis}(${position}px)`
      : `translate(${position.x}px, ${position.y}px)`,
})
