import { reportUncaught } from '@pipkit/physics-core/internal'
import { RENDERER_WAIT, type TableRunner } from '../model/TableRunner'
import { createCanvasRenderer } from './canvas/createCanvasRenderer'
import type { Renderer, TableRendererName } from './Renderer'

interface DisplayOptions {
  runner: TableRunner
  renderer: TableRendererName
  onVisibilityChange(isVisible: boolean): void
  onError(error: Error): void
}

/** Denser screens gain nothing that the eye can see, at a great cost in pixels. */
const HIGHEST_PIXEL_RATIO = 2
const CANVAS_STYLE = 'position: absolute; inset: 0; width: 100%; height: 100%'

/** False where there is no layout and nothing to draw on, as in jsdom. */
const canDraw = (): boolean =>
  typeof ResizeObserver !== 'undefined' && typeof CanvasRenderingContext2D !== 'undefined'

/** Puts a renderer's canvas on the stage, and hands it each new frame while it can be seen. */
export class Display {
  private renderer?: Renderer
  private isVisible = true
  private isDisposed = false
  private readonly cleanUps: (() => void)[] = []
  /** The stage's own, which in an iframe or a pop-up is not the one that runs this code. */
  private readonly window: typeof window

  constructor(
    private readonly stage: HTMLElement,
    private readonly options: DisplayOptions,
  ) {
    const { runner, renderer } = options
    this.window = stage.ownerDocument.defaultView ?? window
    // With nothing to wait for, rolls still run their course.
    runner.isRendererReady = !canDraw()
    if (!canDraw()) return

    this.cleanUps.push(runner.subscribe(this.draw), this.watchSize(), this.watchVisibility())
    this.measure()
    if (renderer === 'canvas') this.use(createCanvasRenderer(this.draw))
    else this.loadWebGL()
  }

  dispose(): void {
    this.isDisposed = true
    for (const cleanUp of this.cleanUps) cleanUp()
    this.removeRenderer()
  }

  private get pixelRatio(): number {
    return Math.min(this.window.devicePixelRatio, HIGHEST_PIXEL_RATIO)
  }

  private draw = (): void => {
    const { runner } = this.options
    const { width, height, pixelRatio } = runner.table.viewport
    if (!this.isVisible || !runner.isAttached || width === 0 || height === 0) return
    // No event tells of a move to another screen. Measuring brings the frame back here.
    if (pixelRatio !== this.pixelRatio) this.measure()
    else if (this.renderer) this.drawWith(this.renderer)
  }

  private drawWith(renderer: Renderer): void {
    const frame = this.options.runner.frame()
    try {
      renderer.draw(frame)
    } catch (cause) {
      // A shader is found to be faulty only when it is first drawn with.
      this.removeRenderer()
      if (renderer.kind === 'webgl') this.giveUpWebGL(cause)
      else reportUncaught(cause)
    }
  }

  private measure = (): void => {
    const { runner } = this.options
    const known = runner.table.viewport
    const { clientWidth: width, clientHeight: height } = this.stage
    const { pixelRatio } = this
    if (width === known.width && height === known.height && pixelRatio === known.pixelRatio) return
    runner.resize({ width, height, pixelRatio })
  }

  private watchSize(): () => void {
    const observer = new this.window.ResizeObserver(this.measure)
    observer.observe(this.stage)
    // Zooming changes the pixel ratio, but perhaps not the stage's size.
    this.window.addEventListener('resize', this.measure)
    return () => {
      observer.disconnect()
      this.window.removeEventListener('resize', this.measure)
    }
  }

  private watchVisibility(): () => void {
    const page = this.stage.ownerDocument
    let isInView = true
    const update = (): void => {
      this.isVisible = isInView && !page.hidden
      this.options.onVisibilityChange(this.isVisible)
      this.draw()
    }
    const observer = new this.window.IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting
      update()
    })
    observer.observe(this.stage)
    page.addEventListener('visibilitychange', update)
    return () => {
      observer.disconnect()
      page.removeEventListener('visibilitychange', update)
    }
  }

  private use(renderer: Renderer): void {
    this.removeRenderer()
    this.renderer = renderer
    renderer.canvas.style.cssText = CANVAS_STYLE
    renderer.canvas.dataset.renderer = renderer.kind
    renderer.canvas.setAttribute('aria-hidden', 'true')
    this.stage.prepend(renderer.canvas)
    this.options.runner.isRendererReady = true
    this.draw()
  }

  private removeRenderer(): void {
    this.renderer?.canvas.remove()
    this.renderer?.dispose()
    this.renderer = undefined
  }

  private fallBack = (): void => {
    if (this.isDisposed || this.options.renderer !== 'auto') return
    if (this.renderer?.kind !== 'canvas') this.use(createCanvasRenderer(this.draw))
  }

  private async loadWebGL(): Promise<void> {
    const { runner } = this.options
    // On a slow network the 2D renderer stands in until three has arrived.
    const standIn = setTimeout(this.fallBack, RENDERER_WAIT * 1000)
    this.cleanUps.push(() => clearTimeout(standIn))
    try {
      if (typeof WebGL2RenderingContext === 'undefined') {
        throw new Error('This browser has no WebGL 2.')
      }
      const { createWebGLRenderer } = await import('./three/createWebGLRenderer')
      if (this.isDisposed) return
      const events = { onStale: this.draw, onLost: this.fallBack }
      const renderer = await createWebGLRenderer(runner.frame(), events)
      if (this.isDisposed) renderer.dispose()
      else this.use(renderer)
    } catch (cause) {
      if (!this.isDisposed) this.giveUpWebGL(cause)
    } finally {
      clearTimeout(standIn)
    }
  }

  private giveUpWebGL(cause: unknown): void {
    const { runner, renderer, onError } = this.options
    runner.isRendererReady = true
    this.fallBack()
    if (renderer !== 'webgl') return
    const reason = cause instanceof Error ? cause.message : cause
    onError(new Error(`The WebGL table could not start: ${reason}`, { cause }))
  }
}
