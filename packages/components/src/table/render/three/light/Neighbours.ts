import type { SolidName } from '@pipkit/physics-core'
import { solids } from '@pipkit/physics-core/internal'
import { DataTexture, FloatType, RGBAFormat } from 'three'
import { toLinear } from '../../../../appearance/color'
import type { Frame, Piece } from '../../../model/Frame'
import { findNeighbours, roomAround } from '../../../model/neighbours'
import { MOST_FACES, meanRadiusOf, planesOf } from '../dice/planes'

/** The texels of a die's record. */
export const RECORD = {
  /** Its centre, and the radius that holds all of it. */
  bounds: 0,
  turn: 1,
  /** Its solid's row in the table of planes, how many faces that has, and its size. */
  solid: 2,
  /** Its colour, and the radius of a ball that would hide as much light. */
  body: 3,
  /** How far the rim is to the left, back, right and front. */
  rimGaps: 4,
  /** The record of each neighbour, and how strongly each shows. */
  neighbours: 5,
  weights: 6,
}
export const TEXELS_IN_RECORD = 7
export const RECORDS_IN_ROW = 32
const CHANNELS = 4

/** A texture of numbers, which grows as rows are needed. */
class FloatTable {
  readonly uniform = { value: null as DataTexture | null }
  private numbers = new Float32Array(0)

  constructor(private readonly width: number) {}

  /** Returns the numbers to write in. They are sent before the next draw. */
  edit(rows: number): Float32Array {
    const length = this.width * rows * CHANNELS
    if (!this.uniform.value || length > this.numbers.length) {
      const larger = new Float32Array(length)
      larger.set(this.numbers)
      this.numbers = larger
      this.dispose()
      this.uniform.value = new DataTexture(larger, this.width, rows, RGBAFormat, FloatType)
    }
    this.uniform.value.needsUpdate = true
    return this.numbers
  }

  dispose(): void {
    this.uniform.value?.dispose()
  }
}

/** Tells the shaders what is near each die: a record for each, and the faces of each solid. */
export class Neighbours {
  private readonly records = new FloatTable(RECORDS_IN_ROW * TEXELS_IN_RECORD)
  private readonly planes = new FloatTable(MOST_FACES)
  readonly uniforms = { dieRecords: this.records.uniform, solidPlanes: this.planes.uniform }
  private readonly recordsByPiece = new Map<Piece, number>()
  private readonly rowsByShape = new Map<SolidName, number>()

  update({ pieces, arena }: Frame): void {
    const numbers = this.records.edit(Math.max(1, Math.ceil(pieces.length / RECORDS_IN_ROW)))
    const neighboursOf = findNeighbours(pieces)
    numbers.fill(0)
    this.recordsByPiece.clear()
    for (const [record, piece] of pieces.entries()) {
      const { size } = piece
      const { faces, radius } = solids[piece.shape]
      const { left, back, right, front } = roomAround(piece.position, arena)
      const startOf = (texel: number): number => (record * TEXELS_IN_RECORD + texel) * CHANNELS
      this.recordsByPiece.set(piece, record)
      numbers.set([...piece.position, radius * size], startOf(RECORD.bounds))
      numbers.set(piece.quaternion, startOf(RECORD.turn))
      numbers.set([this.rowOf(piece.shape), faces.length, size], startOf(RECORD.solid))
      numbers.set(
        [...toLinear(piece.look.color), meanRadiusOf(piece.shape) * size],
        startOf(RECORD.body),
      )
      numbers.set([left, back, right, front], startOf(RECORD.rimGaps))
      for (const [rank, { index, weight }] of neighboursOf[record].entries()) {
        numbers[startOf(RECORD.neighbours) + rank] = index
        numbers[startOf(RECORD.weights) + rank] = weight
      }
    }
  }

  recordOf(piece: Piece): number {
    return this.recordsByPiece.get(piece) ?? 0
  }

  dispose(): void {
    this.records.dispose()
    this.planes.dispose()
  }

  /** Adds the solid's planes if they are not there yet. */
  private rowOf(shape: SolidName): number {
    const known = this.rowsByShape.get(shape)
    if (known !== undefined) return known
    const row = this.rowsByShape.size
    this.rowsByShape.set(shape, row)
    this.planes.edit(row + 1).set(planesOf(shape).flat(), row * MOST_FACES * CHANNELS)
    return row
  }
}
