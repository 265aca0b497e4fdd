import type { Impact, Roll, Trajectory } from '@pipkit/physics-core'
import type { DiceMaterial } from '../../appearance/themes'
import type { EffectShape, FrameEffects, Piece, Placement } from './Frame'
import type { ColorReader, TableSurface } from './look'

declare const madeByPipkit: unique symbol

/** Made by `dust()`, `marks()`, `trails()`, `cup()`, `flourish()` or `sound()`. */
export interface TableEffect {
  readonly [madeByPipkit]: true
}

/** Dice are thrown, or flicked from the player's hand, or blank ones are given their values. */
export type Occasion = 'throw' | 'flick' | 'reveal'

/** What an effect is told as it starts. */
export interface EffectSetting {
  roll: Roll
  occasion: Occasion
  material: DiceMaterial
  surface: TableSurface
  readColor: ColorReader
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
  /** Adds to a frame. `pieces` are those of the throw that are in it. */
  paint?(effects: FrameEffects, time: number, pieces: Piece[]): void
  onImpact?(impact: Impact): void
  /** The throw is over, or was interrupted. */
  stop?(): void
}

export type StartEffect = (trajectory: Trajectory, setting: EffectSetting) => EffectRun

/** The inside of a `TableEffect`, which users' types do not show. */
interface EffectDefinition {
  start: StartEffect
  /** Called while a table in `page` has the effect. Returns the clean-up. */
  prepare?(page: Document): () => void
  /** What it paints. */
  shapes?: EffectShape[]
  /** It is about the result, so it starts again when a concealed roll is revealed. */
  playsOnReveal?: boolean
}

export const defineEffect = (
  start: StartEffect,
  options: Omit<EffectDefinition, 'start'> = {},
): TableEffect => ({ start, ...options }) as EffectDefinition & TableEffect

const isDefined = (effect: TableEffect): effect is TableEffect & EffectDefinition =>
  typeof effect === 'object' && 'start' in effect

export const prepareEffect = (effect: TableEffect, page: Document): (() => void) | undefined =>
  isDefined(effect) ? effect.prepare?.(page) : undefined

export const shapesOf = (effects: TableEffect[]): EffectShape[] =>
  effects.filter(isDefined).flatMap(({ shapes = [] }) => shapes)

/** Starts all of them or none, since only a throw that has begun stops its effects. */
export function startEffects(
  effects: TableEffect[],
  trajectory: Trajectory,
  setting: EffectSetting,
): EffectRun[] {
  if (setting.occasion === 'reveal') {
    // A wrong entry is refused when dice are thrown. It must not cost a reveal its values.
    const playing = effects.filter(isDefined).filter(({ playsOnReveal }) => playsOnReveal)
    return playing.map((effect) => effect.start(trajectory, setting))
  }
  if (effects.every(isDefined)) return effects.map((effect) => effect.start(trajectory, setting))
  throw new TypeError(
    'effects has an entry that is not an effect. Call each one, as in effects={[dust(), sound()]}.',
  )
}
