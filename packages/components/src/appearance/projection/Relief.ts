import type { Point } from '../camera'
import { boxAround, clip, type Polygon, reversed } from './polygons'

/** The heights of a convex patch of ground, measured on a grid, from which to trace contour lines. */
export class Relief {
  readonly lowest: number = Infinity
  readonly highest: number = -Infinity
  private readonly origin: Point
  private readonly columns: number
  private readonly heights: number[] = []

  constructor(
    private readonly outline: Polygon,
    private readonly spacing: number,
    heightAt: (point: Point) => number,
  ) {
    // A border of bottomless nodes, outside the outline, closes every contour.
    const { left, top, right, bottom } = boxAround(outline, 1.5 * spacing)
    const rows = Math.ceil((bottom - top) / spacing) + 1
    this.columns = Math.ceil((right - left) / spacing) + 1
    this.origin = { x: left, y: top }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        if (row === 0 || row === rows - 1 || column === 0 || column === this.columns - 1) {
          this.heights.push(-Infinity)
          continue
        }
        const height = heightAt({ x: left + column * spacing, y: top + row * spacing })
        this.heights.push(height)
        this.lowest = Math.min(this.lowest, height)
        this.highest = Math.max(this.highest, height)
      }
    }
  }

  /** The ground that lies between two heights. */
  between(from: number, to: number): Polygon[] {
    if (to <= this.lowest) return []
    return [...this.above(from), ...this.above(to).map(reversed)]
  }

  /** Marching squares. The side from a node to its right is `2 * node`, and the one down is next. */
  private above(level: number): Polygon[] {
    if (level >= this.highest) return []
    if (level < this.lowest) return [this.outline]
    const { heights, columns } = this
    const nextSide = new Map<number, number>()
    for (let node = 0; node < heights.length - columns - 1; node++) {
      const below = node + columns
      const isHigh = heights[node] > level
      const isLevel =
        heights[node + 1] > level === isHigh &&
        heights[below] > level === isHigh &&
        heights[below + 1] > level === isHigh
      if (isLevel) continue
      const high = [node, node + 1, below + 1, below].map((corner) => heights[corner] > level)
      const sides = [2 * node, 2 * node + 3, 2 * below, 2 * node + 1]
      for (let leaving = 0; leaving < 4; leaving++) {
        if (!high[leaving] || high[(leaving + 1) % 4]) continue
        let entering = leaving + 1
        while (!high[(entering + 1) % 4]) entering++
        nextSide.set(sides[leaving], sides[entering % 4])
      }
    }

    const loops: Polygon[] = []
    for (const first of nextSide.keys()) {
      const loop: Polygon = []
      let side = first
      for (let next = nextSide.get(side); next !== undefined; next = nextSide.get(side)) {
        loop.push(this.crossing(side, level))
        nextSide.delete(side)
        side = next
      }
      loops.push(clip(loop, this.outline))
    }
    return loops.filter((loop) => loop.length > 2)
  }

  private crossing(side: number, level: number): Point {
    const { heights, columns, origin, spacing } = this
    const node = Math.floor(side / 2)
    const isDown = side % 2 === 1
    const from = heights[node]
    const to = heights[node + (isDown ? columns : 1)]
    const share = from === -Infinity ? 1 : (level - from) / (to - from)
    return {
      x: origin.x + spacing * ((node % columns) + (isDown ? 0 : share)),
      y: origin.y + spacing * (Math.floor(node / columns) + (isDown ? share : 0)),
    }
  }
}
