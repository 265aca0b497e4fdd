import type { SolidName } from '@pipkit/physics-core'
import { Group } from 'three'
import type { DiceMaterial } from '../../../appearance/themes'
import type { Frame, Piece } from '../../model/Frame'
import { LabelPainter } from '../LabelPainter'
import { Governor, type Grade } from '../quality/Governor'
import { DiceBatch } from './dice/DiceBatch'
import { DieTextures, type TextureSlot } from './dice/DieTextures'
import type { Detail } from './dice/dieGeometry'
import { EffectMeshes } from './effects/EffectMeshes'
import { LabelAtlas } from './labels/LabelAtlas'
import { Neighbours } from './light/Neighbours'
import { hitNearestOnly } from './picking'
import { type Compile, ShaderForms } from './ShaderForms'
import { ArenaMeshes } from './tray/ArenaMeshes'

interface TableObjectsOptions {
  /** The dice light themselves, and take no notice of the scene's lights. */
  isStudioLit: boolean
  /** The picture is out of date, so the table should be updated and drawn again. */
  onStale(): void
  compile: Compile
}

/** Every solid is drawn by the same shaders, so any one can stand for all in compiling them. */
const ANY_SHAPE: SolidName = 'd6'

/** The three.js objects of one table, kept in step with its frames. */
export class TableObjects {
  readonly group: Group = new Group()
  private readonly painter: LabelPainter
  private readonly atlas: LabelAtlas
  private readonly textures: DieTextures
  private readonly arena = new ArenaMeshes()
  private readonly neighbours = new Neighbours()
  private readonly effects = new EffectMeshes(this.arena.uniforms)
  private readonly forms: ShaderForms
  private readonly governor: Governor
  /** One for each shape, material and texture slot that has been on the table. */
  private readonly batches = new Map<string, DiceBatch>()

  constructor(private readonly options: TableObjectsOptions) {
    this.painter = new LabelPainter(options.onStale)
    this.atlas = new LabelAtlas(this.painter, options.onStale)
    this.textures = new DieTextures(options.onStale)
    this.forms = new ShaderForms(this.group, options.compile)
    this.governor = new Governor(this.forms, options.onStale)
    this.group.add(this.arena.group, this.effects.group)
    hitNearestOnly(this.group, () => [
      ...this.arena.solids,
      ...[...this.batches.values()].flatMap(({ solid }) => solid ?? []),
    ])
  }

  /** Returns how the frame is to be drawn. */
  update(frame: Frame, detail: Detail): Grade {
    const grade = this.governor.grade(frame, { areDiceSmall: detail === 'coarse' })
    this.forms.richness.value = grade.richness
    this.arena.update(frame, { isRich: grade.richness > 0 })
    this.effects.update(frame.effects)
    this.atlas.update(frame, detail)

    if (grade.richness > 0) this.neighbours.update(frame)

    this.textures.update([frame.nextTexture, ...frame.pieces.map(({ look }) => look.texture)])

    const piecesIn = this.sortIntoBatches(frame)
    for (const batch of this.batches.values()) {
      batch.update(piecesIn.get(batch) ?? [], { detail, arena: frame.arena })
    }

    this.forms.use(grade)
    this.governor.follow(frame)
    return grade
  }

  /** Compiles the shaders for a first frame, and for the dice to come, without blocking. */
  prepare(frame: Frame, detail: Detail): Promise<void> {
    const { richness } = this.update(frame, detail)
    // The rich shaders must not hold up that frame.
    this.governor.stop()
    return this.options.compile(this.forms.meshes, richness > 0 ? 'rich' : 'plain')
  }

  dispose(): void {
    this.governor.stop()
    for (const batch of this.batches.values()) batch.dispose()
    this.painter.dispose()
    this.atlas.dispose()
    this.textures.dispose()
    this.neighbours.dispose()
    this.arena.dispose()
    this.effects.dispose()
  }

  private sortIntoBatches({ pieces, nextMaterial, nextTexture }: Frame): Map<DiceBatch, Piece[]> {
    // Even an empty table has a batch, so that its shaders are compiled before the first roll.
    this.batchFor(ANY_SHAPE, nextMaterial, this.textures.slotOf(nextTexture))
    const shapesThere = new Set(pieces.filter(({ size }) => size > 0).map(({ shape }) => shape))
    const piecesIn = new Map<DiceBatch, Piece[]>()
    for (const piece of pieces) {
      const { shape, look } = piece
      // A shape's mesh waits until it comes in, so as not to share a task with the simulation.
      const isThere = shapesThere.has(shape)
      const texture = this.textures.slotOf(look.texture)
      const batch = this.batchFor(isThere ? shape : ANY_SHAPE, look.material, texture)
      const inBatch = piecesIn.get(batch) ?? []
      if (isThere) inBatch.push(piece)
      piecesIn.set(batch, inBatch)
    }
    return piecesIn
  }

  private batchFor(shape: SolidName, material: DiceMaterial, texture?: TextureSlot): DiceBatch {
    const key = `${material} ${shape} ${texture?.index}`
    let batch = this.batches.get(key)
    if (!batch) {
      const { atlas, arena } = this
      const { isStudioLit } = this.options
      const { richness } = this.forms
      batch = new DiceBatch({
        shape,
        material,
        texture,
        isStudioLit,
        atlas,
        neighbours: this.neighbours,
        arena: arena.uniforms,
        richness,
      })
      this.batches.set(key, batch)
      this.group.add(batch.group)
    }
    return batch
  }
}
