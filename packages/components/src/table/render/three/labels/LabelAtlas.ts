import {
  CanvasTexture,
  DataTexture,
  FloatType,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  type Texture,
} from 'three'
import type { Frame } from '../../../model/Frame'
import type { Label, PieceLook } from '../../../model/look'
import { isPicture, type LabelPainter } from '../../LabelPainter'
import type { Detail } from '../dice/dieGeometry'
import { LabelSheet } from './LabelSheet'

/** More labels than this are always painted in slices. */
const FEW_LABELS = 64
/** Labels that have left the table are kept for their return, up to this many in all. */
const MOST_KEPT = 49
const SLICE_MS = 4
/** The cell of a label that is not painted yet. The shaders leave its face blank. */
const NO_CELL = -1
const CHANNELS = 4
/** Small dice get one plain read of the atlas, from a finer level the more a face slants. */
const FILTERS = {
  fine: { anisotropy: 8, minFilter: LinearMipmapLinearFilter, sharpening: 0 },
  coarse: { anisotropy: 1, minFilter: LinearMipmapNearestFilter, sharpening: 1.6 },
}

const distinct = (labels: Label[]): Label[] => [
  ...new Map(labels.map((label) => [label.key, label])).values(),
]

/**
 * Every label on the table in one texture, and a table of which cell each face of each kind of
 * die uses. That lets one draw call show dice with different labels.
 */
export class LabelAtlas {
  readonly uniforms = {
    labelAtlas: { value: null as Texture | null },
    labelTable: { value: null as Texture | null },
    labelColumns: { value: 1 },
    labelSharpening: { value: 0 },
  }
  /** The table's row for each set of labels, by the set's name, and the set in each row. */
  private rows = new Map<string, number>()
  private sets: Label[][] = []
  private readonly names = new WeakMap<PieceLook, string>()
  private paintedVersion?: number
  /** The sheet in the texture stays there until the next is whole. */
  private shown?: LabelSheet
  private next?: LabelSheet
  private nextSlice?: ReturnType<typeof setTimeout>

  /** `onStale` is called when labels that were painted in slices are ready. */
  constructor(
    private readonly painter: LabelPainter,
    private readonly onStale: () => void,
  ) {}

  /** Makes sure that the labels of the frame's pieces are there, or on their way. */
  update(frame: Frame, detail: Detail): void {
    const { pieces } = frame
    const isComplete = pieces.every(({ look }) => this.rows.has(this.nameOf(look)))
    if (!isComplete || this.paintedVersion !== this.painter.version) {
      this.paintedVersion = this.painter.version
      const setsByName = new Map(pieces.map(({ look }) => [this.nameOf(look), look.labels]))
      this.rows = new Map([...setsByName.keys()].map((name, row) => [name, row]))
      this.sets = [...setsByName.values()]
      this.provide(distinct(this.sets.flat()), frame)
      this.tabulate()
    }
    this.filterFor(detail)
  }

  rowOf(look: PieceLook): number {
    return this.rows.get(this.nameOf(look)) ?? 0
  }

  dispose(): void {
    clearTimeout(this.nextSlice)
    this.uniforms.labelAtlas.value?.dispose()
    this.uniforms.labelTable.value?.dispose()
  }

  /** Equal for looks with the same labels. */
  private nameOf(look: PieceLook): string {
    let name = this.names.get(look)
    if (name === undefined) {
      name = look.labels.map(({ key }) => key).join()
      this.names.set(look, name)
    }
    return name
  }

  private filterFor(detail: Detail): void {
    const texture = this.uniforms.labelAtlas.value
    const { anisotropy, minFilter, sharpening } = FILTERS[detail]
    this.uniforms.labelSharpening.value = sharpening
    if (!texture || (texture.anisotropy === anisotropy && texture.minFilter === minFilter)) return
    texture.anisotropy = anisotropy
    texture.minFilter = minFilter
    texture.needsUpdate = true
  }

  private provide(needed: Label[], { pieces, quality }: Frame): void {
    const { shown } = this
    clearTimeout(this.nextSlice)
    if (shown?.has(needed)) {
      this.next = undefined
      return
    }
    const withKept = distinct([...(shown?.labels ?? []), ...needed])
    const labels = withKept.length <= MOST_KEPT ? withKept : needed
    const sheet = this.next?.has(needed) ? this.next : new LabelSheet(labels, this.painter, shown)
    this.next = sheet

    // Nobody misses the labels of dice that are only just coming in, for the few frames they take.
    const isBlank = (look: PieceLook): boolean =>
      look.labels.some((label) => shown?.cellOf(label) === undefined)
    const canWait =
      quality.isRealTime && !pieces.some(({ look, settled }) => settled > 0 && isBlank(look))
    if (needed.length > FEW_LABELS || (canWait && needed.length > 0)) {
      this.paintSoon(sheet)
    } else {
      sheet.paintFor(Infinity)
      this.show(sheet)
    }
  }

  private paintSoon(sheet: LabelSheet): void {
    this.nextSlice = setTimeout(() => {
      // Sending it to the GPU is a slice of its own.
      if (sheet.isPainted) {
        this.show(sheet)
        this.tabulate()
        this.onStale()
      } else {
        sheet.paintFor(SLICE_MS)
        this.paintSoon(sheet)
      }
    })
  }

  private show(sheet: LabelSheet): void {
    const { labelAtlas, labelColumns } = this.uniforms
    this.shown = sheet
    this.next = undefined
    labelColumns.value = sheet.columns
    labelAtlas.value?.dispose()
    labelAtlas.value = new CanvasTexture(sheet.canvas)
    labelAtlas.value.flipY = false
    labelAtlas.value.premultiplyAlpha = true
  }

  /** A row for each set and a texel for each label: its cell, and whether it is a picture or pips. */
  private tabulate(): void {
    const { sets, shown } = this
    const { labelTable } = this.uniforms
    const width = Math.max(1, ...sets.map((set) => set.length))
    const height = Math.max(1, sets.length)
    const texels = new Float32Array(width * height * CHANNELS)
    for (const [row, set] of sets.entries()) {
      for (const [face, label] of set.entries()) {
        const cell = shown?.cellOf(label) ?? NO_CELL
        const texel = [cell, Number(isPicture(label)), Number(label.pips)]
        texels.set(texel, (row * width + face) * CHANNELS)
      }
    }
    labelTable.value?.dispose()
    labelTable.value = new DataTexture(texels, width, height, RGBAFormat, FloatType)
    labelTable.value.needsUpdate = true
  }
}
