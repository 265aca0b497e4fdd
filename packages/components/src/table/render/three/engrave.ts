import { PIP_RADIUS, pipsOf } from '../../../appearance/marks'
import { LABEL_SIDE } from '../../LabelPainter'
import type { Label } from '../../TableLook'

/** A slope is the difference in depth this far to either side, as a share of the label's side. */
export const SLOPE_REACH = 0.01

/**
 * Draws a label as data, in a square of `cell` pixels: red for how much ink there is, and green and
 * blue, about a half, for the slope of the cut along x and y. One texture read then gives it all.
 */
export function engrave(
  context: CanvasRenderingContext2D,
  label: Label,
  draw: () => void,
  cell: number,
): void {
  function fill(color: string, operation: GlobalCompositeOperation): void {
    context.fillStyle = color
    context.globalCompositeOperation = operation
    context.fillRect(-LABEL_SIDE / 2, -LABEL_SIDE / 2, LABEL_SIDE, LABEL_SIDE)
    context.globalCompositeOperation = 'lighter'
  }

  /** Adds half of the depth, moved by `right` and `down`, to the channel that lies that way. */
  function addDepth(right: number, down: number): void {
    const shade = (depth: number): string => `rgb(0 ${right && 127 * depth} ${down && 127 * depth})`
    if (!label.pips) {
      // A numeral's depth is its blurred shadow, cast from outside the clip.
      context.save()
      context.translate(-LABEL_SIDE, 0)
      context.fillStyle = '#000'
      context.shadowColor = shade(1)
      context.shadowBlur = cell / 44
      context.shadowOffsetX = (1 + right) * cell
      context.shadowOffsetY = down * cell
      draw()
      context.restore()
      return
    }
    const radius = PIP_RADIUS * 1.12 * LABEL_SIDE
    for (const { x, y } of pipsOf(Number(label.text))) {
      const [left, top] = [(x + right) * LABEL_SIDE, (y + down) * LABEL_SIDE]
      const bowl = context.createRadialGradient(left, top, 0, left, top, radius)
      for (let out = 0; out <= 1; out += 1 / 8) bowl.addColorStop(out, shade(1 - out * out))
      context.fillStyle = bowl
      context.fillRect(left - radius, top - radius, 2 * radius, 2 * radius)
    }
  }

  // Without this, each shadow would be blurred on a layer as large as the whole canvas.
  context.beginPath()
  context.rect(-LABEL_SIDE / 2, -LABEL_SIDE / 2, LABEL_SIDE, LABEL_SIDE)
  context.clip()
  fill('#008080', 'source-over')
  context.fillStyle = '#f00'
  draw()
  addDepth(SLOPE_REACH, 0)
  addDepth(0, -SLOPE_REACH)
  // A canvas can only add, so what has to be subtracted goes in first and is then inverted.
  fill('#0ff', 'difference')
  addDepth(-SLOPE_REACH, 0)
  addDepth(0, SLOPE_REACH)
}
