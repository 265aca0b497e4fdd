import type { Die, DieBody, Impact, Pose, Trajectory, Tray } from '@pipkit/physics-core'
import type { Rgb } from '../../appearance/color'
import type { Vector } from '../../appearance/space'
import type { DiceMaterial } from '../../appearance/themes'

/** A solid as it is drawn in this frame. */
export interface Piece extends Pose, Pick<DieBody, 'shape' | 'face' | 'labels'> {
  die: Die
  /** Of `die` in its roll. */
  index: number
  /** 1, except while it enters or leaves; 0 when it is not there. */
  size: number
  /** Rises from 0 to 1 as its throw comes to rest. */
  settled: number
  /** Rises to 1 on a die that does not count. */
  dim: number
}

/** A soft dot, or a stroke if it has an end. */
export interface Sprite {
  position: Vector
  end?: Vector
  radius: number
  color: Rgb
  opacity: number
  /** Lies on the floor, in place of facing the viewer. */
  flat?: boolean
}

/** A cup that opens along its own +y, with the middle of its base at `position`. */
export interface Cup extends Pose {
  /** Its outline as [radius, height], from the outside of the base, over the lip, to the inside. */
  profile: [number, number][]
  /** Scales the whole cup as it enters and leaves. */
  size: number
}

/** All that a renderer draws. */
export interface Scene {
  tray: Tray
  /** The tray that it is growing or shrinking into, if there is a roll. */
  finalTray?: Tray
  /** The same array for as long as the same solids are on the table. */
  pieces: Piece[]
  sprites: Sprite[]
  cup?: Cup
}

/** What an effect does during one roll. */
export interface EffectRun {
  /** Seconds that it needs before the throw, and after the dice rest. */
  lead?: number
  tail?: number
  /** Adds to a frame. `pieces` match the trajectory's bodies; `time` is 0 at the throw. */
  paint?(scene: Scene, pieces: Piece[], time: number): void
  /** Knocks of its own, before the throw, for other effects to hear. */
  rattles?: Impact[]
  onImpact?(impact: Impact): void
  /** The roll is over, or was interrupted. */
  stop?(): void
}

export interface EffectSetting {
  material: DiceMaterial
  surface: string
  /** The player has thrown these dice with a flick. */
  isFromHand: boolean
}

/** Made by `dust()`, `marks()`, `trails()`, `cup()` or `sound()`. Its insides are not public. */
export interface TableEffect {
  /** @internal */
  start(trajectory: Trajectory, setting: EffectSetting): EffectRun
}
