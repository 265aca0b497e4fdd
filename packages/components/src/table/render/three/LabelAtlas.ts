import {
  CanvasTexture,
  DataTexture,
  FloatType,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  type Texture,
} from 'three'
import { isPicture, LABEL_SIDE, type LabelPainter } from '../../LabelPainter'
import type { Label } from '../../TableLook'
import type { Detail } from './dieGeometry'
import { engrave } from './engrave'

/** Pixels along a label's side: sharp on a die 100 CSS pixels wide at twice the density. */
const CELL = 192
const LARGEST_SIDE = 4096
const MOST_FACES = 20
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
  private drawn = ''
  private cells = new Map<string, number>()
  private rows = new Map<string, number>()

  constructor(private readonly painter: LabelPainter) {}

  /** Makes sure that every set of labels is there, and returns the table's row for each. */
  rowsFor(sets: Label[][], font: string): number[] {
    const names = sets.map((set) => set.map(({ key }) => key).join())
    const style = `${this.painter.version} ${font}`
    if (
      style !== this.drawn ||
      names.some((name) => !this.rows.has(name)) ||
      !this.uniforms.labelAtlas.value
    ) {
      this.drawn = style
      this.build(new Map(names.map((name, at) => [name, sets[at]])), font)
    }
    return names.map((name) => this.rows.get(name) ?? 0)
  }

  filterFor(detail: Detail): void {
    const texture = this.uniforms.labelAtlas.value
    const { anisotropy, minFilter, sharpening } = FILTERS[detail]
    this.uniforms.labelSharpening.value = sharpening
    if (!texture || (texture.anisotropy === anisotropy && texture.minFilter === minFilter)) return
    texture.anisotropy = anisotropy
    texture.minFilter = minFilter
    texture.needsUpdate = true
  }

  dispose(): void {
    this.uniforms.labelAtlas.value?.dispose()
    this.uniforms.labelTable.value?.dispose()
    this.uniforms.labelAtlas.value = null
  }

  private build(sets: Map<string, Label[]>, font: string): void {
    this.dispose()
    const labels = new Map([...sets.values()].flat().map((label) => [label.key, label]))
    this.cells = new Map([...labels.keys()].map((key, at) => [key, at]))
    this.rows = new Map([...sets.keys()].map((name, at) => [name, at]))
    this.uniforms.labelColumns.value = Math.max(1, Math.ceil(Math.sqrt(labels.size)))
    this.uniforms.labelAtlas.value = this.drawAtlas([...labels.values()], font)

    const rowCount = Math.max(1, sets.size)
    const table = new Float32Array(rowCount * MOST_FACES * 4)
    ;[...sets.values()].forEach((set, row) => {
      set.forEach((label, face) => {
        const entry = [this.cells.get(label.key) ?? 0, Number(isPicture(label)), Number(label.pips)]
        table.set(entry, (row * MOST_FACES + face) * 4)
      })
    })
    const texture = new DataTexture(table, MOST_FACES, rowCount, RGBAFormat, FloatType)
    texture.needsUpdate = true
    this.uniforms.labelTable.value = texture
  }

  private drawAtlas(labels: Label[], font: string): Texture {
    const columns = this.uniforms.labelColumns.value
    const cell = Math.min(CELL, Math.floor(LARGEST_SIDE / columns))
    const canvas = document.createElement('canvas')
    canvas.width = canvas.height = columns * cell
    // Drawn once and read once: keeping it off the GPU saves a round trip.
    const context = canvas.getContext('2d', { willReadFrequently: true })
    labels.forEach((label, at) => {
      if (!context) return
      context.save()
      context.translate(((at % columns) + 0.5) * cell, (Math.floor(at / columns) + 0.5) * cell)
      context.scale(cell / LABEL_SIDE, cell / LABEL_SIDE)
      const draw = (): void => this.painter.paint(context, label, font)
      context.fillStyle = '#777'
      if (isPicture(label)) draw()
      else engrave(context, label, draw, cell)
      context.restore()
    })
    const texture = new CanvasTexture(canvas)
    texture.flipY = false
    texture.premultiplyAlpha = true
    return texture
  }
}
