import type { Vector } from '@pipkit/physics-core/internal'
import { type Camera, type Point, project } from '../../../appearance/camera'
import type { Viewport } from '../../model/camera'

/** A canvas, reached through its context. */
export type Context2D = CanvasRenderingContext2D

export function createContext2D(side = 1, settings?: CanvasRenderingContext2DSettings): Context2D {
  const canvas = document.createElement('canvas')
  canvas.width = side
  canvas.height = side
  const context = canvas.getContext('2d', settings)
  if (!context) throw new Error('The dice table cannot draw: this browser gave it no 2D canvas.')
  return context
}

/** Empties a canvas and fits it to the viewport, so that it is painted in CSS pixels. */
export function resetCanvas(context: Context2D, viewport: Viewport): void {
  const { canvas } = context
  const width = Math.max(1, Math.round(viewport.width * viewport.pixelRatio))
  const height = Math.max(1, Math.round(viewport.height * viewport.pixelRatio))
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width
    canvas.height = height
  }
  context.setTransform(width / viewport.width, 0, 0, height / viewport.height, 0, 0)
  context.clearRect(0, 0, viewport.width, viewport.height)
}

/** Adds a closed polygon to the context's path. */
export function trace(context: Context2D, points: Point[]): void {
  context.moveTo(points[0].x, points[0].y)
  for (const { x, y } of points) context.lineTo(x, y)
  context.closePath()
}

/** Adds a closed polygon of the world to the context's path, as the camera sees it. */
export function traceSeen(context: Context2D, camera: Camera, points: Vector[]): void {
  const seen = points.map((point) => project(camera, point))
  trace(context, seen)
}

/** Fills polygons as one path, which is left as the context's. */
export function fillPolygons(context: Context2D, polygons: Point[][]): void {
  context.beginPath()
  for (const polygon of polygons) trace(context, polygon)
  context.fill()
}
