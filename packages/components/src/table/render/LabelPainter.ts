import { EMBLEM_STYLE, type Emblem, emblemPath } from '../../appearance/emblems'
import { IMAGE_SIDE, reportMissingImage } from '../../appearance/images'
import { DEFAULT_FONT, PIP_RADIUS, pipsOf } from '../../appearance/marks'
import type { Label } from '../model/look'
import { ImageLoader } from './ImageLoader'

/** Labels are drawn in a square of this side, centred on the origin. Sizes here are in its units. */
export const LABEL_SIDE = 100
const FONT_STYLE = '600 64px'
const NUMERAL_HEIGHT = 47
/** The most width for a label of one or two characters, and for a longer one. */
const WIDEST_SHORT = 68
const WIDEST_LONG = 76
/** A long label is narrowed until it is this many times too tall, and only then made smaller. */
const MOST_NARROWING = 1.2
const PICTURE_SIDE = IMAGE_SIDE * LABEL_SIDE
const SYMBOL_SIDE = 0.88 * PICTURE_SIDE
/** The bar under a 6 or a 9, and how far the numeral moves up to make room for it. */
const BAR = { width: 28, height: 6, gap: 1, lift: 4 }

/** Emoji and images keep their own colours; everything else is ink. */
export const isPicture = ({ image, text }: Label): boolean =>
  image !== undefined || /\p{Emoji_Presentation}|\uFE0F|[\u{1F000}-\u{1FAFF}]/u.test(text)

function paintImage(context: CanvasRenderingContext2D, image: HTMLImageElement): void {
  const fit = PICTURE_SIDE / Math.max(image.naturalWidth, image.naturalHeight)
  const width = image.naturalWidth * fit
  const height = image.naturalHeight * fit
  context.drawImage(image, -width / 2, -height / 2, width, height)
}

function paintPips(context: CanvasRenderingContext2D, count: number): void {
  context.beginPath()
  for (const { x, y } of pipsOf(count)) {
    context.moveTo((x + PIP_RADIUS) * LABEL_SIDE, y * LABEL_SIDE)
    context.arc(x * LABEL_SIDE, y * LABEL_SIDE, PIP_RADIUS * LABEL_SIDE, 0, 2 * Math.PI)
  }
  context.fill()
}

function paintEmblem(context: CanvasRenderingContext2D, emblem: Emblem): void {
  const path = new Path2D(emblemPath(emblem))
  context.save()
  context.strokeStyle = context.fillStyle
  context.lineWidth = EMBLEM_STYLE.strokeWidth
  context.stroke(path)
  context.globalAlpha = EMBLEM_STYLE.fillOpacity
  context.fill(path)
  context.restore()
}

/** Writes in the context's font, centred by its ink: line boxes differ from font to font. */
function paintText(context: CanvasRenderingContext2D, { text, underlined }: Label): void {
  context.textAlign = 'left'
  context.textBaseline = 'alphabetic'
  const ink = context.measureText(text)
  const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight
  const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent
  const isSymbol = !/[\p{L}\p{N}]/u.test(text)
  const usual = isSymbol
    ? SYMBOL_SIDE / Math.max(width, height)
    : NUMERAL_HEIGHT / Math.max(height, context.measureText('0').actualBoundingBoxAscent)
  const across = Math.min(usual, (text.length > 2 ? WIDEST_LONG : WIDEST_SHORT) / width)
  const down = Math.min(usual, across * MOST_NARROWING)
  context.save()
  if (underlined) context.translate(0, -BAR.lift)
  context.scale(across, down)
  context.fillText(
    text,
    ink.actualBoundingBoxLeft - width / 2,
    ink.actualBoundingBoxAscent - height / 2,
  )
  context.restore()
  if (!underlined) return
  const top = NUMERAL_HEIGHT / 2 + BAR.gap
  context.beginPath()
  context.roundRect(-BAR.width / 2, top, BAR.width, BAR.height, BAR.height / 2)
  context.fill()
}

/** Draws labels on a 2D canvas, and says when a font or an image that it wanted has arrived. */
export class LabelPainter {
  /** Goes up whenever labels drawn earlier are out of date. */
  version = 0
  private readonly images = new ImageLoader({
    onLoad: () => this.loaded(),
    onError: reportMissingImage,
  })
  private readonly fonts = new Set<string>()

  constructor(private onLoad?: () => void) {}

  /** Draws in the context's fill colour. */
  paint(context: CanvasRenderingContext2D, label: Label): void {
    const image = label.image === undefined ? undefined : this.images.get(label.image)
    if (image) {
      paintImage(context, image)
    } else if (label.emblem) {
      paintEmblem(context, label.emblem)
    } else if (label.pips) {
      paintPips(context, Number(label.text))
    } else if (label.text) {
      // A canvas ignores a font that is not valid, and keeps the one before.
      context.font = `${FONT_STYLE} ${DEFAULT_FONT}`
      context.font = `${FONT_STYLE} ${label.font}`
      this.awaitFont(context.font)
      paintText(context, label)
    }
  }

  dispose(): void {
    this.onLoad = undefined
    this.images.dispose()
  }

  private loaded(): void {
    this.version++
    this.onLoad?.()
  }

  private async awaitFont(font: string): Promise<void> {
    if (this.fonts.has(font)) return
    this.fonts.add(font)
    // A font that fails to load leaves the fallback, which is already drawn.
    const faces = await document.fonts.load(font, '0123456789').catch(() => [])
    if (faces.length > 0) this.loaded()
  }
}
