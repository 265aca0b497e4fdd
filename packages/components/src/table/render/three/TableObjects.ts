import type { ShapeName } from '@pipkit/physics-core'
import { Group } from 'three'
import { toLinear } from '../../../appearance/color'
import { RIM } from '../../frameTray'
import { LabelPainter } from '../../LabelPainter'
import type { Piece, Scene } from '../../model/Scene'
import type { TableLook } from '../../TableLook'
import { DiceBatch } from './DiceBatch'
import type { Detail } from './dieGeometry'
import { EffectMeshes } from './EffectMeshes'
import { LabelAtlas } from './LabelAtlas'
import { TrayMesh } from './TrayMesh'

const SMALLEST_BATCH = 32
/** Dice with fewer device pixels than this along a d6's edge look the same in coarse detail. */
const FINE_FROM = 32
const UNLIMITED = 1e6

/** The three.js objects of one table, kept in step with its scene. */
export class TableObjects {
  readonly group: Group = new Group()
  private readonly painter: LabelPainter
  private readonly atlas: LabelAtlas
  private readonly batches = new Map<ShapeName, DiceBatch>()
  private readonly uniforms = {
    halfSize: { value: [1, 1] },
    limit: { value: [1, 1] },
    ground: { value: [0, 0, 0] },
    rim: { value: [0, 0, 0] },
    isWood: { value: false },
    strength: { value: 1 },
  }
  private readonly tray = new TrayMesh(this.uniforms)
  private readonly effects = new EffectMeshes()
  private dressedFor: unknown[] = []

  /** `onStale` is called when a font or an image has arrived and the table should be redrawn. */
  constructor(
    onStale: () => void,
    private readonly studioLit: boolean,
  ) {
    this.painter = new LabelPainter(onStale)
    this.atlas = new LabelAtlas(this.painter)
    this.group.add(this.tray, this.effects)
  }

  /** `pixelsPerUnit` is the table's scale on the screen, where that is known. */
  update(scene: Scene, look: TableLook, pixelsPerUnit = Infinity): void {
    const { uniforms } = this
    const hasTray = look.surface !== 'transparent'
    const halfSize = [scene.tray.width / 2, scene.tray.depth / 2]
    this.tray.visible = hasTray
    uniforms.halfSize.value = halfSize
    uniforms.limit.value = halfSize.map((half) => (hasTray ? half + RIM.gap : UNLIMITED))
    uniforms.ground.value = toLinear(look.surfaceColor)
    uniforms.rim.value = toLinear(look.rimColor)
    uniforms.isWood.value = look.surface === 'wood'
    uniforms.strength.value = hasTray ? 1 : 0.55

    const detail = pixelsPerUnit < FINE_FROM ? 'coarse' : 'fine'
    const wanted = [scene.pieces, look, this.painter.version, detail]
    if (wanted.some((part, at) => part !== this.dressedFor[at]))
      this.dress(scene.pieces, look, detail)
    this.dressedFor = wanted
    for (const batch of this.batches.values()) batch.place(look)
    this.effects.update(scene)
  }

  dispose(): void {
    for (const batch of this.batches.values()) batch.dispose()
    this.painter.dispose()
    this.atlas.dispose()
    this.tray.release()
    this.effects.release()
  }

  private dress(pieces: Piece[], look: TableLook, detail: Detail): void {
    const rows = this.atlas.rowsFor(
      pieces.map((piece) => look.dress(piece).labels),
      look.font,
    )
    this.atlas.filterFor(detail)
    // There is always a batch, so that the shaders are compiled before the first roll.
    const inUse = new Set<ShapeName>([
      'd6',
      ...this.batches.keys(),
      ...pieces.map((piece) => piece.shape),
    ])
    for (const shape of inUse) {
      const own = [...pieces.keys()].filter((at) => pieces[at].shape === shape)
      this.batchFor(shape, own.length, detail).dress(
        own.map((at) => pieces[at]),
        own.map((at) => rows[at]),
        look,
        this.studioLit,
      )
    }
  }

  private batchFor(shape: ShapeName, count: number, detail: Detail): DiceBatch {
    const existing = this.batches.get(shape)
    if (existing?.detail === detail && existing.capacity >= count) return existing
    const capacity = Math.max(SMALLEST_BATCH, 2 ** Math.ceil(Math.log2(count)))
    const batch = new DiceBatch(shape, capacity, detail, {
      ...this.uniforms,
      ...this.atlas.uniforms,
    })
    // Disposing of the last material that uses a shader would have it compiled again.
    if (existing) batch.takeMaterialsOf(existing)
    this.batches.set(shape, batch)
    this.group.add(batch.dice, batch.shadows)
    return batch
  }
}
