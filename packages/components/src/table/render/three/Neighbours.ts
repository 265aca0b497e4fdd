import type { SolidName } from '@pipkit/physics-core'
import { lerp, solids } from '@pipkit/physics-core/internal'
import { DataTexture, FloatType, RGBAFormat } from 'three'
import { toLinear } from '../../../appearance/color'
import type { Frame, Piece } from '../../model/Frame'
import { findNeighbours, MOST_NEIGHBOURS, roomAround } from '../../model/neighbours'

/** A die's record: its place, the rim round it, then a ball and a colour for each neighbour. */
export const TEXELS_IN_RECORD: number = 2 + 2 * MOST_NEIGHBOURS
export const RECORDS_IN_ROW = 32
const CHANNELS = 4

/** The radius of the ball that stands for a solid. */
function ballRadius(shape: SolidName): number {
  const { inradius, radius } = solids[shape]
  return lerp(inradius, radius, 0.4)
}

/** A texture that tells the shaders what is near each die. */
export class Neighbours {
  readonly uniforms = { neighbourTable: { value: null as DataTexture | null } }
  private readonly records = new Map<Piece, number>()
  private texels = new Float32Array(0)

  update({ pieces, arena }: Frame): void {
    const texture = this.textureFor(pieces.length)
    const neighboursOf = findNeighbours(pieces)
    const colors = pieces.map(({ look }) => toLinear(look.color))
    const { texels, records } = this
    texels.fill(0)
    records.clear()
    for (const [record, piece] of pieces.entries()) {
      const start = record * TEXELS_IN_RECORD * CHANNELS
      const { left, back, right, front } = roomAround(piece.position, arena)
      records.set(piece, record)
      texels.set([...piece.position, piece.size, left, back, right, front], start)
      for (const [rank, { index, weight }] of neighboursOf[record].entries()) {
        const { position, shape, size } = pieces[index]
        const ball = [...position, ballRadius(shape) * size]
        texels.set([...ball, ...colors[index], weight], start + 2 * (rank + 1) * CHANNELS)
      }
    }
    texture.needsUpdate = true
  }

  recordOf(piece: Piece): number {
    return this.records.get(piece) ?? 0
  }

  dispose(): void {
    this.uniforms.neighbourTable.value?.dispose()
  }

  /** Makes a larger texture if there is no room for so many dice. */
  private textureFor(count: number): DataTexture {
    const { neighbourTable } = this.uniforms
    const rows = Math.max(1, Math.ceil(count / RECORDS_IN_ROW))
    if (neighbourTable.value && neighbourTable.value.image.height >= rows) {
      return neighbourTable.value
    }
    this.dispose()
    const width = RECORDS_IN_ROW * TEXELS_IN_RECORD
    this.texels = new Float32Array(width * rows * CHANNELS)
    neighbourTable.value = new DataTexture(this.texels, width, rows, RGBAFormat, FloatType)
    return neighbourTable.value
  }
}
