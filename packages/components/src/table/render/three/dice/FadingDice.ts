import {
  CustomBlending,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Matrix4,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
} from 'three'
import type { Piece } from '../../../model/Frame'
import { ignoreRays } from '../picking'

/** Whole dice that are clear come after the light on the floor. */
export const CLEAR_ORDER = 0.3
/** What fades comes after all that is whole, and before the sprites. */
export const FADING_ORDER = 0.5
/** A scene's own shadows have no half measures, so they come and go at this opacity. */
const CASTS_FROM = 0.5

const NOWHERE = new Matrix4().makeScale(0, 0, 0)
const matrix = new Matrix4()

const isFading = ({ size, opacity }: Piece): boolean => size > 0 && opacity < 1

/** Lays a material's premultiplied colour over what is behind it. */
export function blendOver(material: Material): void {
  material.blending = CustomBlending
  material.blendSrc = OneFactor
  material.blendDst = OneMinusSrcAlphaFactor
}

/**
 * Takes the dice that are coming or going out of a batch's mesh, and draws them later, blended over
 * what is behind them. Drawn with the rest, a faint die would cut a hole in a whole one.
 */
export class FadingDice {
  private mesh?: InstancedMesh

  /** `material` is a second one like `whole`. */
  constructor(
    private readonly material: Material,
    whole: Material,
  ) {
    // three compiles a shader apart for what is opaque and blends normally. Neither of these does.
    whole.blending = NoBlending
    blendOver(material)
    material.transparent = true
  }

  /** `dice` has just been given these pieces. */
  takeFrom(dice: InstancedMesh, pieces: Piece[]): void {
    const mesh = this.meshBeside(dice)
    mesh.visible = pieces.some(isFading)
    if (!mesh.visible) return
    for (const [instance, piece] of pieces.entries()) {
      dice.getMatrixAt(instance, matrix)
      mesh.setMatrixAt(instance, isFading(piece) && piece.opacity > 0 ? matrix : NOWHERE)
      if (isFading(piece)) dice.setMatrixAt(instance, NOWHERE)
    }
    mesh.count = pieces.length
    mesh.instanceMatrix.needsUpdate = true
    mesh.castShadow =
      dice.castShadow && pieces.some((piece) => isFading(piece) && piece.opacity > CASTS_FROM)
    dice.visible = pieces.some(({ size, opacity }) => size > 0 && opacity === 1)
  }

  dispose(): void {
    this.disposeOfMesh()
    this.material.dispose()
  }

  /** It shares the other's geometry, and so each die's colours and labels. */
  private meshBeside(dice: InstancedMesh): InstancedMesh {
    if (this.mesh?.geometry === dice.geometry) return this.mesh
    this.disposeOfMesh()
    const mesh = new InstancedMesh(dice.geometry, this.material, dice.instanceMatrix.count)
    mesh.instanceMatrix.setUsage(DynamicDrawUsage)
    mesh.frustumCulled = false
    mesh.receiveShadow = dice.receiveShadow
    mesh.renderOrder = FADING_ORDER
    ignoreRays(mesh)
    dice.parent?.add(mesh)
    this.mesh = mesh
    return mesh
  }

  private disposeOfMesh(): void {
    this.mesh?.removeFromParent()
    this.mesh?.dispose()
  }
}
