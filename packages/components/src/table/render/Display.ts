import type { Frame } from '../model/Frame'
import { keepInView } from '../model/keepInView'
import type { TableRunner } from '../model/TableRunner'
import type { TableRendererName } from './Renderer'
import { canDraw, pixelRatioOf, RendererSlot } from './RendererSlot'

interface DisplayOptions {
  runner: TableRunner
  renderer: TableRendererName
  onVisibilityChange(isVisible: boolean): void
  onError(error: Error): void
}

/** Puts a renderer's canvas on the stage, and hands it each new frame while it can be seen. */
export class Display {
  private readonly slot: RendererSlot
  private isVisible = true
  private readonly cleanUps: (() => void)[] = []
  /** The stage's own, which in an iframe or a pop-up is not the one that runs this code. */
  private readonly window: typeof window

  constructor(
    private readonly stage: HTMLElement,
    private readonly options: DisplayOptions,
  ) {
    const { runner, renderer, onError } = options
    this.window = stage.ownerDocument.defaultView ?? window
    this.slot = new RendererSlot(stage, {
      renderer,
      firstFrame: this.frame,
      onReady() {
        runner.isRendererReady = true
      },
      onStale: this.draw,
      onError,
    })
    // With nothing to wait for, rolls still run their course.
    runner.isRendererReady = !canDraw()
    if (!canDraw()) return

    this.cleanUps.push(runner.subscribe(this.draw), this.watchSize(), this.watchVisibility())
    this.measure()
    this.slot.load()
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp()
    this.slot.dispose()
  }

  private get pixelRatio(): number {
    return pixelRatioOf(this.window)
  }

  private frame = (): Frame => {
    const { runner } = this.options
    return keepInView(runner.frame(), runner.table.rig.wideAt(runner.time))
  }

  private draw = (): void => {
    const { runner } = this.options
    const { width, height, pixelRatio } = runner.table.viewport
    if (!this.isVisible || !runner.isAttached || width === 0 || height === 0) return
    // No event tells of a move to another screen. Measuring brings the frame back here.
    if (pixelRatio !== this.pixelRatio) this.measure()
    else this.slot.draw(this.frame)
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
}
