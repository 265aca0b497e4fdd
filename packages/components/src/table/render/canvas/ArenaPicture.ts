import type { Camera } from '../../../appearance/camera'
import type { Frame } from '../../model/Frame'
import { type Context2D, createContext2D, resetCanvas } from './context2D'
import { isWhollyInView, paintArena } from './paintArena'

interface Painting {
  context: Context2D
  /** What it shows, and from where. */
  scene: string
  camera: Camera
  isDraft: boolean
}

/** A draft has at most this many pixels to a CSS pixel. */
const DRAFT_PIXEL_RATIO = 1
/** A view that has not changed for this many milliseconds has stopped. */
const PAUSE = 120

const hasSameFraming = (a: Camera, b: Camera): boolean =>
  a.zoom === b.zoom && a.centre.x === b.centre.x && a.centre.y === b.centre.y

/**
 * The empty arena, which is slow to paint and seldom changes. While the camera zooms or pans, a
 * picture of the whole arena is stretched to follow. While anything else keeps changing, it is
 * painted coarsely. Either way, it is painted well once the change has stopped.
 */
export class ArenaPicture {
  private readonly contexts = { whole: createContext2D(), close: createContext2D() }
  private whole?: Painting
  private shown?: Painting
  private last?: { scene: string; camera: Camera; hasChanged: boolean }
  private timer?: ReturnType<typeof setTimeout>

  /** `onStale` asks for another frame. */
  constructor(private readonly onStale: () => void) {}

  /** Comes first in each frame. */
  update(frame: Frame): void {
    const { arena, arenaLook, camera, viewport } = frame
    const scene = JSON.stringify([
      arena.outline,
      arena.blocks,
      arenaLook,
      camera.position,
      viewport,
    ])
    const fits = (seen?: { scene: string; camera: Camera }): boolean =>
      seen?.scene === scene && hasSameFraming(seen.camera, camera)
    const hasChanged = this.last !== undefined && !fits(this.last)
    // One change is no movement, and is painted well at once.
    const isMoving = hasChanged && this.last?.hasChanged === true
    this.last = { scene, camera, hasChanged }
    clearTimeout(this.timer)

    const ready = [this.shown, this.whole].find((painting) => fits(painting) && !painting?.isDraft)
    if (ready) this.shown = ready
    else if (hasChanged && this.whole?.scene === scene) this.shown = this.whole
    else this.shown = this.paint(frame, scene, isMoving)
    // The frame that ends a movement may be the last one drawn.
    if (this.shown.isDraft || !fits(this.shown)) this.timer = setTimeout(this.onStale, PAUSE)
  }

  draw(screen: Context2D, { camera, viewport }: Frame): void {
    if (!this.shown) return
    const { context, camera: then } = this.shown
    const stretch = camera.zoom / then.zoom
    screen.drawImage(
      context.canvas,
      camera.centre.x - stretch * then.centre.x,
      camera.centre.y - stretch * then.centre.y,
      stretch * viewport.width,
      stretch * viewport.height,
    )
  }

  dispose(): void {
    clearTimeout(this.timer)
  }

  private paint(frame: Frame, scene: string, isMoving: boolean): Painting {
    const isWhole = isWhollyInView(frame)
    const context = isWhole ? this.contexts.whole : this.contexts.close
    const isDraft = isMoving && frame.viewport.pixelRatio > DRAFT_PIXEL_RATIO
    const viewport = isDraft ? { ...frame.viewport, pixelRatio: DRAFT_PIXEL_RATIO } : frame.viewport
    resetCanvas(context, viewport)
    paintArena(context, { ...frame, viewport })
    const painting = { context, scene, camera: frame.camera, isDraft }
    if (isWhole) this.whole = painting
    return painting
  }
}
