import type { Frame } from '../model/Frame'

/** How a `DiceTable` draws. */
export type TableRendererName = 'auto' | 'webgl' | 'canvas'

export const RENDERERS: Record<TableRendererName, true> = { auto: true, webgl: true, canvas: true }

/** Draws frames on a canvas of its own. */
export interface Renderer {
  kind: 'webgl' | 'canvas'
  canvas: HTMLCanvasElement
  draw(frame: Frame): void
  dispose(): void
}
