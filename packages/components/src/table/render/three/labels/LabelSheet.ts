import type { Label } from '../../../model/look'
import { createContext2D } from '../../canvas/context2D'
import { isPicture, LABEL_SIDE, type LabelPainter } from '../../LabelPainter'
import { engrave } from './engrave'

/** Pixels along a label's side: sharp on a die 100 CSS pixels wide at twice the density. */
const CELL = 192
/** Past a hundred labels the cells shrink, as do the dice. A larger texture takes too long to send. */
const LARGEST_SIDE = 2048
/** For a picture that has not arrived, whose text stands in: it reads on light and dark dice. */
const STAND_IN_INK = '#777'

/** A square canvas with a cell for each of some labels, which can be painted a few at a time. */
export class LabelSheet {
  readonly columns: number
  /** The painter's, when the sheet was begun. */
  readonly version: number
  private readonly cellSide: number
  private readonly cells: Map<string, number>
  private readonly context: CanvasRenderingContext2D
  private painted = 0

  /** What the `earlier` sheet has is copied from it, which is far quicker than engraving. */
  constructor(
    readonly labels: Label[],
    private readonly painter: LabelPainter,
    private earlier?: LabelSheet,
  ) {
    this.columns = Math.max(1, Math.ceil(Math.sqrt(labels.length)))
    this.version = painter.version
    this.cellSide = Math.min(CELL, Math.floor(LARGEST_SIDE / this.columns))
    this.cells = new Map(labels.map(({ key }, cell) => [key, cell]))
    // Keeping it off the GPU saves a round trip.
    this.context = createContext2D(this.columns * this.cellSide, { willReadFrequently: true })
    if (earlier?.version !== this.version || earlier.cellSide !== this.cellSide) {
      this.earlier = undefined
    }
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas
  }

  get isPainted(): boolean {
    return this.painted === this.labels.length
  }

  cellOf({ key }: Label): number | undefined {
    return this.cells.get(key)
  }

  /** Whether it has all these labels, in the fonts and with the images that have arrived. */
  has(labels: Label[]): boolean {
    return this.version === this.painter.version && labels.every(({ key }) => this.cells.has(key))
  }

  /** Paints at least one more label, and goes on for so long. */
  paintFor(milliseconds: number): void {
    const until = performance.now() + milliseconds
    while (!this.isPainted) {
      this.paintCell(this.painted++)
      // A canvas puts off its work until it is read, and would then do it all at once.
      this.context.getImageData(0, 0, 1, 1)
      if (performance.now() >= until) break
    }
    if (this.isPainted) this.earlier = undefined
  }

  private cornerOf(cell: number): { x: number; y: number } {
    const { columns, cellSide } = this
    return { x: (cell % columns) * cellSide, y: Math.floor(cell / columns) * cellSide }
  }

  private paintCell(cell: number): void {
    const { context, painter, earlier, cellSide: side } = this
    const label = this.labels[cell]
    const { x, y } = this.cornerOf(cell)
    const earlierCell = earlier?.cellOf(label)
    if (earlier && earlierCell !== undefined) {
      const from = earlier.cornerOf(earlierCell)
      context.drawImage(earlier.canvas, from.x, from.y, side, side, x, y, side, side)
      return
    }
    context.save()
    context.translate(x + side / 2, y + side / 2)
    context.scale(side / LABEL_SIDE, side / LABEL_SIDE)
    context.fillStyle = STAND_IN_INK
    if (isPicture(label)) painter.paint(context, label)
    else engrave(context, label, { painter, cell: side })
    context.restore()
  }
}
