import {
  CanvasTexture,
  DataTexture,
  FloatType,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  type Texture,
} from 'three'
import type { Piece } from '../../model/Frame'
import type { Label, PieceLook } from '../../model/look'
import { createContext2D } from '../canvas/context2D'
import { isPicture, LABEL_SIDE, type LabelPainter } from '../LabelPainter'
import type { Detail } from './dieGeometry'
import { engrave } from './engrave'

/** Pixels along a label's side: sharp on a die 100 CSS pixels wide at twice the density. */
const CELL = 192
/** Past a hundred labels the cells shrink, as do the dice. A larger texture takes too long to send. */
const LARGEST_SIDE = 2048
/** Up to this many are painted there and then. More are painted in slices, and appear together. */
const FEW_LABELS = 64
const LABELS_IN_SLICE = 16
/** For a picture that has not arrived, whose text stands in: it reads on light and dark dice. */
const STAND_IN_INK = '#777'
const CHANNELS = 4
/** Small dice get one plain read of the atlas, from a finer level the more a face slants. */
const FILTERS = {
  fine: { anisotropy: 8, minFilter: LinearMipmapLinearFilter, sharpening: 0 },
  coarse: { anisotropy: 1, minFilter: LinearMipmapNearestFilter, sharpening: 1.6 },
}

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
  /** The table's row for each set of labels, by the set's name. */
  private rows = new Map<string, number>()
  private readonly names = new WeakMap<PieceLook, string>()
  private paintedVersion?: number
  private nextSlice?: ReturnType<typeof setTimeout>

  /** `onStale` is called when labels that were painted in slices are ready. */
  constructor(
    private readonly painter: LabelPainter,
    private readonly onStale: () => void,
  ) {}

  /** Makes sure that the labels of all these pieces are there. */
  update(pieces: Piece[], detail: Detail): void {
    const isComplete = pieces.every(({ look }) => this.rows.has(this.nameOf(look)))
    if (!isComplete || this.paintedVersion !== this.painter.version) {
      this.paintedVersion = this.painter.version
      this.build(new Map(pieces.map(({ look }) => [this.nameOf(look), look.labels])))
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

  private build(setsByName: Map<string, Label[]>): void {
    this.dispose()
    const sets = [...setsByName.values()]
    const labels = [...new Map(sets.flat().map((label) => [label.key, label])).values()]
    const columns = Math.max(1, Math.ceil(Math.sqrt(labels.length)))
    this.rows = new Map([...setsByName.keys()].map((name, row) => [name, row]))
    this.uniforms.labelColumns.value = columns
    this.uniforms.labelTable.value = tabulate(sets, labels)
    this.paint(labels, columns)
  }

  /** Makes the atlas. Until it is ready there is none, and faces are blank. */
  private paint(labels: Label[], columns: number): void {
    const { painter, uniforms } = this
    const cell = Math.min(CELL, Math.floor(LARGEST_SIDE / columns))
    // Drawn once and read once: keeping it off the GPU saves a round trip.
    const context = createContext2D(columns * cell, { willReadFrequently: true })

    function paintCells(from: number, to: number): void {
      for (let at = from; at < Math.min(to, labels.length); at++) {
        context.save()
        context.translate(((at % columns) + 0.5) * cell, (Math.floor(at / columns) + 0.5) * cell)
        context.scale(cell / LABEL_SIDE, cell / LABEL_SIDE)
        context.fillStyle = STAND_IN_INK
        if (isPicture(labels[at])) painter.paint(context, labels[at])
        else engrave(context, labels[at], { painter, cell })
        context.restore()
      }
    }

    const paintSlicesFrom = (first: number): void => {
      if (first >= labels.length) {
        uniforms.labelAtlas.value = textureOf(context.canvas)
        this.onStale()
        return
      }
      paintCells(first, first + LABELS_IN_SLICE)
      // A canvas puts off its work until it is read, and would then do it all at once.
      context.getImageData(0, 0, 1, 1)
      this.nextSlice = setTimeout(paintSlicesFrom, 0, first + LABELS_IN_SLICE)
    }

    if (labels.length <= FEW_LABELS) {
      paintCells(0, labels.length)
      uniforms.labelAtlas.value = textureOf(context.canvas)
    } else {
      uniforms.labelAtlas.value = null
      this.nextSlice = setTimeout(paintSlicesFrom, 0, 0)
    }
  }
}

function textureOf(canvas: HTMLCanvasElement): Texture {
  const texture = new CanvasTexture(canvas)
  texture.flipY = false
  texture.premultiplyAlpha = true
  return texture
}

/** A row for each set and a texel for each label: its cell, and whether it is a picture or pips. */
function tabulate(sets: Label[][], labels: Label[]): Texture {
  const cells = new Map(labels.map(({ key }, cell) => [key, cell]))
  const width = Math.max(1, ...sets.map((set) => set.length))
  const height = Math.max(1, sets.length)
  const texels = new Float32Array(width * height * CHANNELS)
  for (const [row, set] of sets.entries()) {
    for (const [face, label] of set.entries()) {
      const texel = [cells.get(label.key) ?? 0, Number(isPicture(label)), Number(label.pips)]
      texels.set(texel, (row * width + face) * CHANNELS)
    }
  }
  const texture = new DataTexture(texels, width, height, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}
