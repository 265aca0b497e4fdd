import { type Rgb, toCss } from '../../../appearance/color'
import { reportMissingTexture } from '../../../appearance/images'
import type { Label } from '../../model/look'
import { ImageLoader } from '../ImageLoader'
import { LABEL_SIDE, LabelPainter } from '../LabelPainter'
import { type Context2D, createContext2D } from './context2D'

/** How a label is written. */
interface Lettering {
  ink: Rgb
  /** Round the ink, to part it from a texture. */
  outline?: Rgb
}

/** A stamp's side is a power of two between these, in pixels. */
const SMALLEST_SIDE = 16
const LARGEST_LABEL = 256
const LARGEST_TEXTURE = 1024
const MOST_STAMPS = 1000
/** As a share of a label's side. */
const OUTLINE_WIDTH = 0.03
const OUTLINE_COPIES = 12

/** Stamps are at most twice as fine as the screen: shrunk any further, they would shimmer. */
function sideFor(pixels: number, largest: number): number {
  return Math.min(largest, Math.max(SMALLEST_SIDE, 2 ** Math.round(Math.log2(pixels))))
}

function addOutline(context: Context2D, color: Rgb): void {
  const { width } = context.canvas
  const halo = createContext2D(width)
  const reach = OUTLINE_WIDTH * width
  for (let copy = 0; copy < OUTLINE_COPIES; copy++) {
    const angle = (2 * Math.PI * copy) / OUTLINE_COPIES
    halo.drawImage(context.canvas, reach * Math.cos(angle), reach * Math.sin(angle))
  }
  halo.globalCompositeOperation = 'source-in'
  halo.fillStyle = toCss(color)
  halo.fillRect(0, 0, width, width)
  context.resetTransform()
  context.globalCompositeOperation = 'destination-over'
  context.drawImage(halo.canvas, 0, 0)
}

/** Square pictures of labels and textures. Each is made once, at about the size that it is seen. */
export class Stamps {
  private readonly labels: LabelPainter
  private readonly textures: ImageLoader
  /** Saves spelling out a long key for each face of each frame. A label belongs to one look. */
  private readonly lastOf = new WeakMap<Label, { form: string; canvas: HTMLCanvasElement }>()
  private readonly made = new Map<string, HTMLCanvasElement>()

  /** `onStale` is called when a font or an image has arrived. */
  constructor(onStale: () => void) {
    this.labels = new LabelPainter(onStale)
    this.textures = new ImageLoader({ onLoad: onStale, onError: reportMissingTexture })
  }

  /** Goes up whenever the labels given earlier are out of date. */
  get version(): number {
    return this.labels.version
  }

  label(label: Label, { ink, outline }: Lettering, pixels: number): HTMLCanvasElement {
    const side = sideFor(pixels, LARGEST_LABEL)
    const form = `${side} ${outline !== undefined} ${this.version}`
    const last = this.lastOf.get(label)
    if (last?.form === form) return last.canvas
    const canvas = this.stamp(`${label.key} ${ink} ${outline} ${this.version}`, side, (context) => {
      context.setTransform(side / LABEL_SIDE, 0, 0, side / LABEL_SIDE, side / 2, side / 2)
      context.fillStyle = toCss(ink)
      this.labels.paint(context, label)
      if (outline) addOutline(context, outline)
    })
    this.lastOf.set(label, { form, canvas })
    return canvas
  }

  /** The largest square in the middle of an image, once that has loaded. */
  texture(url: string, pixels: number): HTMLCanvasElement | undefined {
    const image = this.textures.get(url)
    if (!image) return undefined
    const side = sideFor(pixels, LARGEST_TEXTURE)
    return this.stamp(url, side, (context) => {
      const fit = side / Math.min(image.naturalWidth, image.naturalHeight)
      const width = fit * image.naturalWidth
      const height = fit * image.naturalHeight
      context.imageSmoothingQuality = 'high'
      context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height)
    })
  }

  dispose(): void {
    this.labels.dispose()
    this.textures.dispose()
    this.made.clear()
  }

  private stamp(
    name: string,
    side: number,
    paint: (context: Context2D) => void,
  ): HTMLCanvasElement {
    const key = `${side} ${name}`
    const known = this.made.get(key)
    if (known) return known
    if (this.made.size >= MOST_STAMPS) this.made.clear()
    const context = createContext2D(side)
    paint(context)
    this.made.set(key, context.canvas)
    return context.canvas
  }
}
