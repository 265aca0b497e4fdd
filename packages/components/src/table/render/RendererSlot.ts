import { reportUncaught } from '@pipkit/physics-core/internal'
import type { Frame } from '../model/Frame'
import { RENDERER_WAIT } from '../model/TableTime'
import { createCanvasRenderer } from './canvas/createCanvasRenderer'
import type { Renderer, TableRendererName } from './Renderer'

interface SlotOptions {
  renderer: TableRendererName
  /** The frame whose shaders are compiled ahead. */
  firstFrame(): Frame
  /** There is a renderer, or there will never be one: nothing need wait any longer. */
  onReady(): void
  /** What is on the canvas is out of date. */
  onStale(): void
  /** WebGL was asked for by name, and has failed. */
  onError(error: Error): void
}

const CANVAS_STYLE = 'position: absolute; inset: 0; width: 100%; height: 100%'
/** Denser screens gain nothing that the eye can see, at a great cost in pixels. */
const HIGHEST_PIXEL_RATIO = 2

export const pixelRatioOf = ({ devicePixelRatio }: Window): number =>
  Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO)

/** False where there is no layout and nothing to draw on, as in jsdom. */
export const canDraw = (): boolean =>
  typeof ResizeObserver !== 'undefined' && typeof CanvasRenderingContext2D !== 'undefined'

/** Fills an element with a renderer's canvas: WebGL once that has loaded, or else 2D. */
export class RendererSlot {
  private renderer?: Renderer
  private isDisposed = false
  private standIn?: ReturnType<typeof setTimeout>

  constructor(
    private readonly stage: HTMLElement,
    private readonly options: SlotOptions,
  ) {}

  load(): void {
    if (this.options.renderer === 'canvas') this.use(createCanvasRenderer(this.options.onStale))
    else this.loadWebGL()
  }

  /** While there is no renderer, it does not ask for the frame. */
  draw(getFrame: () => Frame): void {
    const { renderer } = this
    if (!renderer) return
    const frame = getFrame()
    try {
      renderer.draw(frame)
    } catch (cause) {
      // A shader is found to be faulty only when it is first drawn with.
      this.removeRenderer()
      if (renderer.kind === 'webgl') this.giveUpWebGL(cause)
      else reportUncaught(cause)
    }
  }

  dispose(): void {
    this.isDisposed = true
    clearTimeout(this.standIn)
    this.removeRenderer()
  }

  private use(renderer: Renderer): void {
    this.removeRenderer()
    this.renderer = renderer
    renderer.canvas.style.cssText = CANVAS_STYLE
    renderer.canvas.dataset.renderer = renderer.kind
    renderer.canvas.setAttribute('aria-hidden', 'true')
    this.stage.prepend(renderer.canvas)
    this.options.onReady()
    this.options.onStale()
  }

  private removeRenderer(): void {
    this.renderer?.canvas.remove()
    this.renderer?.dispose()
    this.renderer = undefined
  }

  private fallBack = (): void => {
    if (this.isDisposed || this.options.renderer !== 'auto') return
    if (this.renderer?.kind !== 'canvas') this.use(createCanvasRenderer(this.options.onStale))
  }

  private async loadWebGL(): Promise<void> {
    const { firstFrame, onStale } = this.options
    // On a slow network the 2D renderer stands in until three has arrived.
    this.standIn = setTimeout(this.fallBack, RENDERER_WAIT * 1000)
    try {
      if (typeof WebGL2RenderingContext === 'undefined') {
        throw new Error('This browser has no WebGL 2.')
      }
      const { createWebGLRenderer } = await import('./three/createWebGLRenderer')
      if (this.isDisposed) return
      const renderer = await createWebGLRenderer(firstFrame(), { onStale, onLost: this.fallBack })
      if (this.isDisposed) renderer.dispose()
      else this.use(renderer)
    } catch (cause) {
      if (!this.isDisposed) this.giveUpWebGL(cause)
    } finally {
      clearTimeout(this.standIn)
    }
  }

  private giveUpWebGL(cause: unknown): void {
    const { renderer, onReady, onError } = this.options
    onReady()
    this.fallBack()
    if (renderer !== 'webgl') return
    const reason = cause instanceof Error ? cause.message : cause
    onError(new Error(`The WebGL table could not start: ${reason}`, { cause }))
  }
}
