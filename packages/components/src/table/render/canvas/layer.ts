import type { Vector } from '@pipkit/physics-core/internal'
import { type Camera, type Point, project } from '../../../appearance/camera'
import type { Viewport } from '../../model/camera'

/** A canvas, reached through its context. */
export type Layer = CanvasRenderingContext2D

export function createLayer(side = 1, settings?: CanvasRenderingContext2DSettings): Layer {
  const canvas = document.createElement('canvas')
  canvas.width = side
  canvas.height = side
  const layer = canvas.getContext('2d', settings)
  if (!layer) throw new Error('The dice table cannot draw: this browser gave it no 2D canvas.')
  return layer
}

/** Empties a layer and fits it to the viewport, so that it is painted in CSS pixels. */
export function resetLayer(layer: Layer, viewport: Viewport): void {
  const { canvas } = layer
  const width = Math.max(1, Math.round(viewport.width * viewport.pixelRatio))
  const height = Math.max(1, Math.round(viewport.height * viewport.pixelRatio))
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width
    canvas.height = height
  }
  layer.setTransform(width / viewport.width, 0, 0, height / viewport.height, 0, 0)
  layer.clearRect(0, 0, viewport.width, viewport.height)
}

/** Adds a closed polygon to the layer's path. */
export function trace(layer: Layer, points: Point[]): void {
  layer.moveTo(points[0].x, points[0].y)
  for (const { x, y } of points) layer.lineTo(x, y)
  layer.closePath()
}

/** Adds a closed polygon of the world to the layer's path, as the camera sees it. */
export function traceSeen(layer: Layer, camera: Camera, points: Vector[]): void {
  const seen = points.map((point) => project(camera, point))
  trace(layer, seen)
}
