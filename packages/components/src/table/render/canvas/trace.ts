import type { Point } from '../../../appearance/camera'

/** Adds a closed polygon to the context's path. */
export function trace(context: CanvasRenderingContext2D, points: Point[]): void {
  context.moveTo(points[0].x, points[0].y)
  for (const point of points) context.lineTo(point.x, point.y)
  context.closePath()
}
