import type { Camera } from '../appearance/camera'
import type { Scene } from './model/Scene'
import type { TableLook } from './TableLook'

/** One frame to draw. The camera and the size are in CSS pixels. */
export interface Shot {
  scene: Scene
  look: TableLook
  camera: Camera
  width: number
  height: number
  pixelRatio: number
}

/** Draws shots on a canvas of its own. */
export interface Renderer {
  kind: 'webgl' | 'canvas'
  canvas: HTMLCanvasElement
  draw(shot: Shot): void
  dispose(): void
}
