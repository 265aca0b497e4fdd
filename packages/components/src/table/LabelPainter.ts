import { PIP_RADIUS, pipsOf } from '../appearance/marks'
import type { Label } from './TableLook'

/** Labels are drawn in a square of this side, centred on the origin. */
export const LABEL_SIDE = 100
const NUMERAL_HEIGHT = 47
const WIDEST = 68
const PICTURE_SIDE = 62

/** Emoji and images keep their own colours; everything else is ink. */
export const isPicture = ({ image, text }: Label): boolean =>
  image !== undefined || /\p{Emoji_Presentation}|\uFE0F|[\u{1F000}-\u{1FAFF}]/u.test(text)

/** Draws labels on a 2D canvas, and says when a font or an image that it wanted has arrived. */
export class LabelPainter {
  /** Goes up whenever labels drawn earlier are out of date. */
  version = 0
  private readonly images = new Map<string, HTMLImageElement>()
  private readonly fonts = new Set<string>()

  constructor(private onLoad?: () => void) {}

  /** Draws in the context's fill colour. */
  paint(context: CanvasRenderingContext2D, label: Label, font: string): void {
    const image = label.image === undefined ? undefined : this.imageAt(label.image)
    if (image?.complete && image.naturalWidth > 0) {
      const fit = PICTURE_SIDE / Math.max(image.naturalWidth, image.naturalHeight)
      const [width, height] = [image.naturalWidth * fit, image.naturalHeight * fit]
      context.drawImage(image, -width / 2, -height / 2, width, height)
    } else if (label.pips) {
      context.beginPath()
      for (const { x, y } of pipsOf(Number(label.text))) {
        context.moveTo((x + PIP_RADIUS) * LABEL_SIDE, y * LABEL_SIDE)
        context.arc(x * LABEL_SIDE, y * LABEL_SIDE, PIP_RADIUS * LABEL_SIDE, 0, 2 * Math.PI)
      }
      context.fill()
    } else if (label.text) {
      this.write(context, label, font)
    }
  }

  dispose(): void {
    this.onLoad = undefined
  }

  private write(context: CanvasRenderingContext2D, label: Label, font: string): void {
    context.font = `600 64px ${font}`
    this.awaitFont(context.font)
    context.textAlign = 'left'
    context.textBaseline = 'alphabetic'
    // Centred by its ink, not its line box, which differs from font to font.
    const ink = context.measureText(label.text)
    const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight
    const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent
    const isSymbol = !/[\p{L}\p{N}]/u.test(label.text)
    const usual = isSymbol
      ? (PICTURE_SIDE * 0.88) / Math.max(width, height)
      : NUMERAL_HEIGHT / Math.max(height, context.measureText('0').actualBoundingBoxAscent)
    // Long labels are first narrowed a little, and only then made smaller.
    const across = Math.min(usual, (WIDEST + (label.text.length > 2 ? 8 : 0)) / width)
    const down = Math.min(usual, across * 1.2)
    const lift = label.underlined ? 4 : 0
    context.save()
    context.translate(0, -lift)
    context.scale(across, down)
    context.fillText(
      label.text,
      ink.actualBoundingBoxLeft - width / 2,
      ink.actualBoundingBoxAscent - height / 2,
    )
    context.restore()
    if (!label.underlined) return
    context.beginPath()
    context.roundRect(-14, NUMERAL_HEIGHT / 2 + 1, 28, 6, 3)
    context.fill()
  }

  private loaded = (): void => {
    this.version++
    this.onLoad?.()
  }

  private awaitFont(font: string): void {
    if (this.fonts.has(font)) return
    this.fonts.add(font)
    // A font that fails to load leaves the fallback, which is already drawn.
    document.fonts.load(font, '0123456789').then(
      (faces) => faces.length > 0 && this.loaded(),
      () => {},
    )
  }

  private imageAt(url: string): HTMLImageElement {
    let image = this.images.get(url)
    if (!image) {
      image = new Image()
      // WebGL may only use images from another origin that allow it.
      image.crossOrigin = 'anonymous'
      image.onload = this.loaded
      image.onerror = () =>
        console.error(`Pipkit: could not load ${url}, so the face shows its text.`)
      image.src = url
      this.images.set(url, image)
    }
    return image
  }
}
