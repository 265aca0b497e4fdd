import type { Clock, Roll, SimulateOptions, Trajectory } from '@pipkit/physics-core'
import type { EffectRun, Occasion } from './effect'
import type { EffectShape } from './Frame'
import type { PlaybackCallbacks } from './Playback'

/** What a table's props and surroundings say about how its rolls are played. */
export interface RunnerSettings extends PlaybackCallbacks {
  clock: Clock
  reducedMotion: boolean
  paused: boolean
  /** Its rolls will share the table, so even an empty one has the tray for that. */
  concurrent?: boolean
  simulation: SimulateOptions
  /** The dice that stay are out of the tray while the others roll. */
  aside?: boolean
  /** A floor that is measured for each roll, in place of the one in `simulation`. */
  floorFor?(roll: Roll): Pick<SimulateOptions, 'tray' | 'obstacles'>
  /** What its effects draw. */
  effectShapes?: EffectShape[]
  startEffects(thrown: { roll: Roll; trajectory: Trajectory }, occasion: Occasion): EffectRun[]
}

export function simulationFor(roll: Roll, settings: RunnerSettings): SimulateOptions {
  return { ...settings.simulation, ...settings.floorFor?.(roll) }
}

export function effectsOnReveal(
  revealed: { roll: Roll; trajectory: Trajectory },
  { reducedMotion, startEffects }: RunnerSettings,
): EffectRun[] {
  return reducedMotion ? [] : startEffects(revealed, 'reveal')
}

/** Equal for settings that ask for the same tray and obstacles. */
export const floorKeyOf = ({ simulation }: RunnerSettings): string =>
  JSON.stringify([simulation.tray, simulation.obstacles])
