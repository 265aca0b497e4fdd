import type { SolidName } from '@pipkit/physics-core'
import {
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  type MeshStandardMaterial,
  Quaternion,
  Vector3,
} from 'three'
import { toLinear } from '../../../../appearance/color'
import type { DiceMaterial } from '../../../../appearance/themes'
import type { ArenaShape } from '../../../model/arena'
import { canBeClear } from '../../../model/clearness'
import type { Piece } from '../../../model/Frame'
import type { PieceLook } from '../../../model/look'
import type { LabelAtlas } from '../labels/LabelAtlas'
import type { Neighbours } from '../light/Neighbours'
import { ignoreRays } from '../picking'
import { ShadowBatch } from '../shadows/ShadowBatch'
import type { ArenaUniforms } from '../tray/ArenaMeshes'
import type { TextureSlot } from './DieTextures'
import { createDieMaterial, solidUniforms } from './diceMaterials'
import { type Detail, dieGeometry } from './dieGeometry'
import { blendOver, CLEAR_ORDER, FadingDice } from './FadingDice'
import { PATTERN_SPACING } from './surface.glsl'

interface BatchOptions {
  shape: SolidName
  material: DiceMaterial
  texture?: TextureSlot
  isStudioLit: boolean
  atlas: LabelAtlas
  neighbours: Neighbours
  arena: ArenaUniforms
  richness: { value: number }
}

interface Meshes {
  dice: InstancedMesh
  detail: Detail
  capacity: number
  /** The look whose colours each instance has been given. */
  looks: PieceLook[]
}

/** The attributes that each instance has, and how many numbers are in each. The shaders say more. */
const DIE_COLUMNS = { body: 3, accent: 4, ink: 4, turn: 4, state: 4, presence: 1, record: 1 }
const SMALLEST_CAPACITY = 32
/** Patterns repeat before the precision of their noise runs out. */
const PATTERN_COUNT = 40

const matrix = new Matrix4()
const position = new Vector3()
const quaternion = new Quaternion()
const size = new Vector3()

function createMesh(
  geometry: BufferGeometry,
  material: Material,
  { columns, capacity }: { columns: Record<string, number>; capacity: number },
): InstancedMesh {
  for (const [name, width] of Object.entries(columns)) {
    const column = new InstancedBufferAttribute(new Float32Array(capacity * width), width)
    geometry.setAttribute(name, column.setUsage(DynamicDrawUsage))
  }
  const mesh = new InstancedMesh(geometry, material, capacity)
  // Its bounds would be those of the first frame.
  mesh.frustumCulled = false
  ignoreRays(mesh)
  return mesh
}

function write(mesh: InstancedMesh, name: string, instance: number, values: number[]): void {
  const column = mesh.geometry.attributes[name] as InstancedBufferAttribute
  column.set(values, instance * column.itemSize)
  column.needsUpdate = true
}

function writeLook(dice: InstancedMesh, instance: number, look: PieceLook): void {
  const patternPlace = PATTERN_SPACING * (look.pattern % PATTERN_COUNT)
  write(dice, 'body', instance, toLinear(look.color))
  write(dice, 'accent', instance, [...toLinear(look.accent), patternPlace])
  write(dice, 'ink', instance, [...toLinear(look.ink), look.roughness])
}

/** Every die of one shape and material, in one draw call, and what they lay on the floor. */
export class DiceBatch {
  readonly group: Group = new Group()
  // It outlives the meshes: disposing of the last material that uses a shader would lose it.
  private readonly dieMaterial: MeshStandardMaterial
  private readonly fading: FadingDice
  private readonly shadows: ShadowBatch
  private meshes?: Meshes

  constructor(private readonly options: BatchOptions) {
    const { shape, atlas, arena, richness } = options
    const uniforms = {
      ...solidUniforms(shape),
      ...atlas.uniforms,
      ...options.texture?.uniforms,
      ...options.neighbours.uniforms,
      ...arena,
      richness,
    }
    this.dieMaterial = createDieMaterial(uniforms, options)
    this.fading = new FadingDice(createDieMaterial(uniforms, options), this.dieMaterial)
    if (canBeClear(options.material)) blendOver(this.dieMaterial)
    this.shadows = new ShadowBatch({ ...options, uniforms })
    this.group.add(this.shadows.group)
  }

  /** What a ray can hit. */
  get solid(): InstancedMesh | undefined {
    return this.meshes?.dice.visible ? this.meshes.dice : undefined
  }

  /** Copies this frame's pieces to the GPU's buffers. */
  update(pieces: Piece[], { detail, arena }: { detail: Detail; arena: ArenaShape }): void {
    const { atlas } = this.options
    const { dice, looks } = this.meshesFor(pieces.length, detail)
    for (const [instance, piece] of pieces.entries()) {
      const { look, face, settled, dim } = piece
      if (looks[instance] !== look) writeLook(dice, instance, look)
      looks[instance] = look
      position.fromArray(piece.position)
      quaternion.fromArray(piece.quaternion)
      dice.setMatrixAt(instance, matrix.compose(position, quaternion, size.setScalar(piece.size)))
      write(dice, 'turn', instance, piece.quaternion)
      write(dice, 'state', instance, [atlas.rowOf(look), face - 1, settled, dim])
      write(dice, 'presence', instance, [piece.opacity])
      write(dice, 'record', instance, [this.options.neighbours.recordOf(piece)])
    }
    dice.instanceMatrix.needsUpdate = true
    dice.boundingSphere = null
    dice.count = pieces.length
    dice.visible = pieces.some((piece) => piece.size > 0)
    this.fading.takeFrom(dice, pieces)
    this.shadows.update(pieces, { detail, arena })
  }

  dispose(): void {
    this.disposeOfMeshes()
    this.dieMaterial.dispose()
    this.fading.dispose()
    this.shadows.dispose()
  }

  /** Makes new meshes if those that it has are too small, or are needed in another detail. */
  private meshesFor(count: number, detail: Detail): Meshes {
    const { meshes } = this
    if (meshes && count <= meshes.capacity && (count === 0 || detail === meshes.detail)) {
      return meshes
    }
    this.disposeOfMeshes()
    const { shape, isStudioLit } = this.options
    const capacity = Math.max(SMALLEST_CAPACITY, 2 ** Math.ceil(Math.log2(count)))
    const dice = createMesh(dieGeometry(shape, detail), this.dieMaterial, {
      columns: DIE_COLUMNS,
      capacity,
    })
    dice.name = shape
    // Where there is no tray, a user's scene shows through clear dice, so it is drawn first.
    if (canBeClear(this.options.material)) dice.renderOrder = CLEAR_ORDER
    dice.instanceMatrix.setUsage(DynamicDrawUsage)
    dice.castShadow = !isStudioLit
    dice.receiveShadow = !isStudioLit
    this.group.add(dice)
    this.meshes = { dice, detail, capacity, looks: [] }
    return this.meshes
  }

  private disposeOfMeshes(): void {
    if (!this.meshes) return
    const { dice } = this.meshes
    dice.removeFromParent()
    dice.geometry.dispose()
    dice.dispose()
  }
}
