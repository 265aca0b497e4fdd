import type { Pose, SolidName } from '@pipkit/physics-core'
import type { Vector } from '@pipkit/physics-core/internal'
import type { Camera } from '../../appearance/camera'
import type { Rgb } from '../../appearance/color'
import type { DiceMaterial } from '../../appearance/themes'
import type { ArenaShape } from './arena'
import type { Viewport } from './camera'
import type { ArenaLook, PieceLook } from './look'
import type { QualitySettings } from './quality'

/** All about a solid that changes from frame to frame. */
export interface Placement extends Pose {
  /** 0 when it is not there, and otherwise 1, unless it has been made smaller to fit somewhere. */
  size: number
  /** 1, except while it comes or goes. */
  opacity: number
  /** How far it moves with the cup: 1 while it is inside, and falling to 0 as it is poured out. */
  inCup?: number
  /** Rises from 0 to 1 as its throw comes to rest. */
  settled: number
  /** Rises to 1 on a die that does not count. */
  dim: number
}

/** A solid as it is drawn. A percentile die is two pieces. */
export interface Piece extends Placement {
  shape: SolidName
  /** The number, from 1, of the face that ends on top. */
  face: number
  /** The same object in every frame, until the piece is restyled. */
  look: PieceLook
  /** The `id` of its throw, and its index among that throw's bodies. */
  throwId: number
  body: number
  /** How strongly its shadow and its glow show, from 0 to 1. This takes in its opacity. */
  shadow: number
}

interface Paint {
  position: Vector
  radius: number
  color: Rgb
  opacity: number
  /** The piece that it belongs to, and goes with if an overlay moves that. */
  around?: Pick<Piece, 'throwId' | 'body'>
}

/** A soft dot or a star that faces the viewer, a soft spot or a ring on the floor, or a stroke. */
export type Sprite = Paint &
  ({ kind: 'dot' | 'star' | 'spot' | 'ring' } | { kind: 'stroke'; end: Vector })

/** A spot lies this far above the floor, so that the two do not flicker through each other. */
export const SPOT_HEIGHT = 0.01

/** A cup that opens along its own +y, with the middle of its base at `position`. */
export interface Cup extends Pose {
  /** Its cross-section, from the outside of the base, over the lip, to the inside. */
  profile: { radius: number; height: number }[]
  /** 1, unless it has been made smaller to fit in the picture. */
  size: number
  /** 1, except while it comes or goes. */
  opacity: number
  /** As for a piece. */
  shadow: number
}

export type EffectShape = 'sprites' | 'cup'

/** What effects add to a frame. */
export interface FrameEffects {
  sprites: Sprite[]
  cup?: Cup
  /** What the effects of the next throw will draw, so that a renderer can get ready for it. */
  nextShapes?: EffectShape[]
}

/** The table at one moment: all that a renderer needs to draw it. */
export interface Frame {
  /** The table's time in seconds, which runs only while something moves. */
  time: number
  viewport: Viewport
  /** In CSS pixels. */
  camera: Camera
  /** The camera at the closer end of its present move. Detail that it decides does not flip. */
  finalCamera: Camera
  arena: ArenaShape
  arenaLook: ArenaLook
  /** Those of the latest throw come first. */
  pieces: Piece[]
  effects: FrameEffects
  /** What the next dice will be made of, so that a renderer can get ready for them. */
  nextMaterial: DiceMaterial
  nextTexture?: string
  quality: QualitySettings
  /** A large roll is being worked out, and will be thrown at any moment. */
  isPreparing?: boolean
}
