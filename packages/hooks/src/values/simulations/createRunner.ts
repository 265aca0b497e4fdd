import type { Coordinates, Simulation } from '@pipkit/physics-core'
import type { Stage } from '../live/createStage'

export interface Runner {
  frame(time: number): void
  /** Calls `configure` as a change, unless the plain data in `settings` is as it was last time. */
  follow(settings: object, configure: () => void): void
  /** Runs up to the present, makes a change there, and carries on if there is now a reason to. */
  change<Result>(action: () => Result): Result
}

/**
 * Steps a simulation on a stage, for as long as it is not at rest. Under reduced motion,
 * `skipToRest`, if there is one, takes the place of the steps.
 */
export function createRunner<V extends Coordinates, State>(
  stage: Stage<State, unknown>,
  simulation: Simulation<V>,
  read: () => State,
  skipToRest?: () => void,
): Runner {
  /** Undefined while it sleeps. */
  let lastTime: number | undefined
  const skips = (): boolean => Boolean(skipToRest && stage.reduced)

  function runTo(time: number): void {
    if (lastTime === undefined) return
    simulation.advance(Math.max(time - lastTime, 0))
    lastTime = Math.max(time, lastTime)
  }

  let followed = ''

  const runner: Runner = {
    follow(settings, configure) {
      const latest = JSON.stringify([settings, stage.reduced])
      if (latest === followed) return
      followed = latest
      runner.change(configure)
    },
    frame(time) {
      if (skips()) skipToRest?.()
      else runTo(time)
      stage.show(read())
      if (!simulation.resting && !skips()) return
      lastTime = undefined
      stage.end(simulation.resting)
    },
    change(action) {
      if (!skips()) runTo(stage.now())
      const result = action()
      if (!simulation.resting) {
        lastTime ??= stage.now()
        stage.wake()
      }
      stage.show(read())
      return result
    },
  }
  return runner
}
