import type { Impact, Trajectory } from '@pipkit/physics-core'
import type { DiceMaterial } from '../../appearance/themes'
import type { FrameEffects, Placement } from './Frame'
import type { TableSurface } from './look'

declare const madeByPipkit: unique symbol

/** Made by `dust()`, `marks()`, `trails()`, `cup()` or `sound()`, for a table's `effects`. */
export interface TableEffect {
  readonly [madeByPipkit]: true
}

/** What an effect is told as a throw begins. */
export interface EffectSetting {
  material: DiceMaterial
  surface: TableSurface
  /** The player has thrown these dice with a flick. */
  isFromHand: boolean
}

/** What an effect does during one throw. Its times are in seconds, and 0 at the release. */
export interface EffectRun {
  /** The time that it needs before the release. */
  lead?: number
  /** The time that it needs after the dice rest. */
  tail?: number
  /** Knocks of its own, before the release, for other effects to hear. */
  rattles?: Impact[]
  /** Moves dice from where the throw has them. `placements` match the trajectory's bodies. */
  move?(placements: Placement[], time: number): void
  /** Adds to a frame. */
  paint?(effects: FrameEffects, time: number): void
  onImpact?(impact: Impact): void
  /** The throw is over, or was interrupted. */
  stop?(): void
}

/** The inside of a `TableEffect`, which users' types do not show. */
interface EffectDefinition {
  start(trajectory: Trajectory, setting: EffectSetting): EffectRun
  /** Called while a table in `page` has the effect. Returns the clean-up. */
  prepare?(page: Document): () => void
}

export const defineEffect = (
  start: EffectDefinition['start'],
  { prepare }: Pick<EffectDefinition, 'prepare'> = {},
): TableEffect => ({ start, prepare }) as EffectDefinition & TableEffect

const isDefined = (effect: TableEffect): effect is TableEffect & EffectDefinition =>
  typeof effect === 'object' && 'start' in effect

export const prepareEffect = (effect: TableEffect, page: Document): (() => void) | undefined =>
  isDefined(effect) ? effect.prepare?.(page) : undefined

/** Starts all of them or none, since only a throw that has begun stops its effects. */
export function startEffects(
  effects: TableEffect[],
  trajectory: Trajectory,
  setting: EffectSetting,
): EffectRun[] {
  if (effects.every(isDefined)) return effects.map((effect) => effect.start(trajectory, setting))
  throw new TypeError(
    'effects has an entry that is not an effect. Call each one, as in effects={[dust(), sound()]}.',
  )
}
