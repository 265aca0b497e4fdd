import { PIP_RADIUS, pipsOf } from '../../../../appearance/marks'
import type { Label } from '../../../model/look'
import { LABEL_SIDE, type LabelPainter } from '../../LabelPainter'

/** A slope is the difference in depth this far to either side, as a share of the label's side. */
export const SLOPE_REACH = 0.01
/** The blur that softens a numeral's cut, as a share of the label's side. */
const CUT_SOFTNESS = 1 / 44
/** A pip's bowl is a little wider than its ink. */
const BOWL_RADIUS = 1.12 * PIP_RADIUS * LABEL_SIDE
const BOWL_STEPS = 8
const HALF_CHANNEL = 127

/**
 * Draws a label as data, in a square of `cell` pixels: red for how much ink there is, and green and
 * blue, about a half, for the slope of the cut along x and y. One texture read then gives it all.
 */
export function engrave(
  context: CanvasRenderingContext2D,
  label: Label,
  { painter, cell }: { painter: LabelPainter; cell: number },
): void {
  function fill(color: string, operation: GlobalCompositeOperation): void {
    context.fillStyle = color
    context.globalCompositeOperation = operation
    context.fillRect(-LABEL_SIDE / 2, -LABEL_SIDE / 2, LABEL_SIDE, LABEL_SIDE)
    context.globalCompositeOperation = 'lighter'
  }

  /** Adds half of the depth, moved by `shift` along an axis, to that axis's channel. */
  function addDepth(axis: 'x' | 'y', shift: number): void {
    const right = axis === 'x' ? shift : 0
    const down = axis === 'y' ? shift : 0
    const shade = (depth: number): string =>
      axis === 'x' ? `rgb(0 ${HALF_CHANNEL * depth} 0)` : `rgb(0 0 ${HALF_CHANNEL * depth})`
    if (!label.pips) {
      // A numeral's depth is its blurred shadow, cast from outside the clip.
      context.save()
      context.translate(-LABEL_SIDE, 0)
      context.fillStyle = '#000'
      context.shadowColor = shade(1)
      context.shadowBlur = CUT_SOFTNESS * cell
      context.shadowOffsetX = (1 + right) * cell
      context.shadowOffsetY = down * cell
      painter.paint(context, label)
      context.restore()
      return
    }
    for (const pip of pipsOf(Number(label.text))) {
      const x = (pip.x + right) * LABEL_SIDE
      const y = (pip.y + down) * LABEL_SIDE
      const bowl = context.createRadialGradient(x, y, 0, x, y, BOWL_RADIUS)
      for (let out = 0; out <= 1; out += 1 / BOWL_STEPS) bowl.addColorStop(out, shade(1 - out ** 2))
      context.fillStyle = bowl
      context.fillRect(x - BOWL_RADIUS, y - BOWL_RADIUS, 2 * BOWL_RADIUS, 2 * BOWL_RADIUS)
    }
  }

  // Without this, each shadow would be blurred on a layer as large as the whole canvas.
  context.beginPath()
  context.rect(-LABEL_SIDE / 2, -LABEL_SIDE / 2, LABEL_SIDE, LABEL_SIDE)
  context.clip()
  fill('#008080', 'source-over')
  context.fillStyle = '#f00'
  painter.paint(context, label)
  addDepth('x', SLOPE_REACH)
  addDepth('y', -SLOPE_REACH)
  // A canvas can only add, so what has to be subtracted goes in first and is then inverted.
  fill('#0ff', 'difference')
  addDepth('x', -SLOPE_REACH)
  addDepth('y', SLOPE_REACH)
}
