import { frameTray } from './frameTray'
import { type Player, RENDERER_WAIT } from './model/Player'
import type { Renderer, Shot } from './Renderer'
import { createCanvasRenderer } from './render/canvas/createCanvasRenderer'
import type { TableLook } from './TableLook'

export type RendererChoice = 'auto' | 'webgl' | 'canvas'

export interface DisplayHost {
  stage: HTMLElement
  player: Player
  getLook(): TableLook
  onResize(width: number, height: number): void
  onScreen(isOnScreen: boolean): void
  onError(error: Error): void
}

/** Denser screens gain nothing that the eye can see, at a great cost in pixels. */
const HIGHEST_PIXEL_RATIO = 2
const CANVAS_STYLE = 'position:absolute;inset:0;width:100%;height:100%'

/** Puts a renderer's canvas on the stage, and draws whenever there is something new to be seen. */
export class Display {
  private renderer?: Renderer
  private width = 0
  private height = 0
  private onScreen = true
  private disposed = false
  private readonly cleanUps: (() => void)[] = []

  constructor(
    private readonly host: DisplayHost,
    private readonly choice: RendererChoice,
  ) {
    const { stage, player } = host
    // With no layout there is nothing to draw on, as in jsdom. Rolls still run their course.
    player.ready =
      typeof ResizeObserver === 'undefined' || typeof CanvasRenderingContext2D === 'undefined'
    if (player.ready) return

    const sizes = new ResizeObserver(() => this.measure())
    let isInView = true
    const onVisibility = (): void => {
      this.onScreen = isInView && !document.hidden
      host.onScreen(this.onScreen)
      this.draw()
    }
    const views = new IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting
      onVisibility()
    })
    document.addEventListener('visibilitychange', onVisibility)
    sizes.observe(stage)
    views.observe(stage)
    // Zooming or moving to another screen changes the pixel ratio, but perhaps not the stage's size.
    const onWindowResize = (): void => {
      if (this.renderer && this.renderer.canvas.width !== Math.round(this.width * this.pixelRatio))
        this.draw()
    }
    window.addEventListener('resize', onWindowResize)
    this.cleanUps.push(player.subscribe(this.draw), () => {
      sizes.disconnect()
      views.disconnect()
      document.removeEventListener('visibilitychange', onVisibility)
      window.removeEventListener('resize', onWindowResize)
    })
    this.measure()
    if (choice === 'canvas') this.use(createCanvasRenderer(this.draw))
    else this.loadWebGL()
  }

  draw = (): void => {
    if (this.onScreen && this.width > 0 && this.height > 0) this.renderer?.draw(this.shot())
  }

  dispose(): void {
    this.disposed = true
    for (const cleanUp of this.cleanUps) cleanUp()
    this.use(undefined)
  }

  private get pixelRatio(): number {
    return Math.min(window.devicePixelRatio, HIGHEST_PIXEL_RATIO)
  }

  private shot = (): Shot => {
    const { width, height, pixelRatio } = this
    const { scene } = this.host.player
    return {
      scene,
      look: this.host.getLook(),
      camera: frameTray(scene.tray, width, height),
      width,
      height,
      pixelRatio,
    }
  }

  private measure(): void {
    const { clientWidth, clientHeight } = this.host.stage
    if (clientWidth === this.width && clientHeight === this.height) return
    this.width = clientWidth
    this.height = clientHeight
    this.host.onResize(clientWidth, clientHeight)
    this.draw()
  }

  private use(renderer: Renderer | undefined): void {
    const { stage, player } = this.host
    this.renderer?.canvas.remove()
    this.renderer?.dispose()
    this.renderer = renderer
    if (!renderer) return
    renderer.canvas.style.cssText = CANVAS_STYLE
    renderer.canvas.dataset.renderer = renderer.kind
    renderer.canvas.setAttribute('aria-hidden', 'true')
    stage.prepend(renderer.canvas)
    player.ready = true
    this.draw()
  }

  private fallBack = (): void => {
    if (this.disposed || this.choice !== 'auto' || this.renderer?.kind === 'canvas') return
    this.use(createCanvasRenderer(this.draw))
  }

  private async loadWebGL(): Promise<void> {
    // On a slow network the 2D renderer stands in until three has arrived.
    const standIn = setTimeout(this.fallBack, RENDERER_WAIT * 1000)
    this.cleanUps.push(() => clearTimeout(standIn))
    try {
      if (typeof WebGL2RenderingContext === 'undefined')
        throw new Error('This browser has no WebGL 2.')
      const { createWebGLRenderer } = await import('./render/three/createWebGLRenderer')
      if (this.disposed) return
      const renderer = await createWebGLRenderer({
        firstShot: this.shot,
        onStale: this.draw,
        onLost: this.fallBack,
      })
      if (this.disposed) renderer.dispose()
      else this.use(renderer)
    } catch (cause) {
      if (this.disposed) return
      this.host.player.ready = true
      this.fallBack()
      const reason = cause instanceof Error ? cause.message : cause
      if (this.choice === 'webgl')
        this.host.onError(new Error(`The WebGL table could not start: ${reason}`, { cause }))
    } finally {
      clearTimeout(standIn)
    }
  }
}
