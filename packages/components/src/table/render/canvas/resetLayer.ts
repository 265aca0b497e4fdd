import type { Shot } from '../../Renderer'

/** Empties a layer and fits it to the shot, at `density` of its pixels to a CSS pixel. */
export function resetLayer(layer: CanvasRenderingContext2D, shot: Shot, density: number): void {
  const { canvas } = layer
  const [width, height] = [shot.width, shot.height].map((side) => Math.round(side * density) || 1)
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  layer.setTransform(width / shot.width, 0, 0, height / shot.height, 0, 0)
  layer.clearRect(0, 0, shot.width, shot.height)
}
