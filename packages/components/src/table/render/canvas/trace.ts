/** Adds a closed polygon to the context's path. */
export function trace(context: CanvasRenderingContext2D, points: number[][]): void {
  context.moveTo(points[0][0], points[0][1])
  for (const point of points) context.lineTo(point[0], point[1])
  context.closePath()
}
