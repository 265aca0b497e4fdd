import type { ShapeName } from '@pipkit/physics-core'
import { appearanceOf } from '../../../appearance/appearances'
import { project } from '../../../appearance/camera'
import { type Rgb, toCss } from '../../../appearance/color'
import { faceMarks, type Mark } from '../../../appearance/marks'
import { deepShade, FINISHES, SHEEN } from '../../../appearance/projection/finishes'
import { projectSolid } from '../../../appearance/projection/projectSolid'
import { dot, mix, offset, scaled } from '../../../appearance/space'
import { KEY_LIGHT } from '../../frameTray'
import { LABEL_SIDE, LabelPainter } from '../../LabelPainter'
import type { Piece } from '../../model/Scene'
import type { Shot } from '../../Renderer'
import type { Label } from '../../TableLook'
import { createLayer } from './createLayer'
import { trace } from './trace'

/** How far the labels that are not the result fade at rest. A cube's top is plain enough. */
const SIDE_FADE = 0.52
const MOST_STAMPS = 1000

/** Paints dice. Each label is written once, then stamped onto its faces. */
export class PiecePainter {
  private readonly labels: LabelPainter
  private readonly stamps = new Map<string, HTMLCanvasElement>()
  private readonly marks: Partial<Record<ShapeName, Mark[][]>> = {}

  constructor(
    private readonly context: CanvasRenderingContext2D,
    onStale: () => void,
  ) {
    this.labels = new LabelPainter(onStale)
  }

  paint(piece: Piece, { camera, look, pixelRatio }: Shot, isPlain: boolean): void {
    const { context } = this
    const { shape, dim } = piece
    const { color, accent, ink, labels } = look.dress(piece)
    const finish = FINISHES[look.material]
    this.marks[shape] ??= faceMarks(shape)
    const { patches, decals } = projectSolid(piece, this.marks[shape], {
      camera,
      light: [
        dot(KEY_LIGHT, camera.right),
        -dot(KEY_LIGHT, camera.up),
        dot(KEY_LIGHT, camera.back),
      ],
      finish,
      roughness: look.roughness,
      edgeTone: isPlain ? finish.rim / 3 : undefined,
      pixel: 1 / Math.sqrt(pixelRatio),
    })

    const ramp: Rgb[] = [deepShade(color), color, accent, [1, 1, 1]]
    const dimmed = (lit: Rgb): Rgb => {
      const grey = scaled([1, 1, 1], dot(lit, [0.3, 0.55, 0.15]))
      return mix(lit, offset(scaled(mix(grey, lit, 0.3), 0.4), look.surfaceColor, 0.42), dim)
    }
    for (const { polygons, tone, opacity } of patches) {
      const stop = Math.min(2, Math.floor(tone + 1))
      const lit = mix(ramp[stop], ramp[stop + 1], tone + 1 - stop)
      context.fillStyle = toCss(dim ? dimmed(lit) : lit, opacity)
      context.beginPath()
      for (const polygon of polygons) trace(context, polygon)
      context.fill()
    }

    const { x, y, scale } = project(camera, piece.position)
    if (!isPlain) {
      const reach = 0.55 * scale * piece.size
      const sheen = context.createLinearGradient(x - reach, y - reach, x + reach, y + reach)
      for (const { offset: place, isLight, strength } of SHEEN)
        sheen.addColorStop(
          place,
          toCss(isLight ? [1, 1, 1] : [0, 0, 0], strength * finish.sheen * (1 - dim / 2)),
        )
      context.fillStyle = sheen
      context.beginPath()
      trace(context, patches[0].polygons[0])
      context.fill()
    }

    // Stamps are at most twice as fine as the screen: shrunk any further, they would shimmer.
    const side = 2 ** Math.min(8, Math.max(4, Math.round(Math.log2(scale * pixelRatio))))
    const { a, d } = context.getTransform()
    for (const { label, centre, right, down, opacity } of decals) {
      const isAside = label !== piece.face - 1 && appearanceOf(shape).table.sideFade > 0
      if (isPlain && isAside && opacity < 0.93) continue
      const fade = isAside ? SIDE_FADE * piece.settled : 0
      context.globalAlpha = opacity * (1 - fade) * (1 - 0.45 * dim)
      context.setTransform(a, 0, 0, d, 0, 0)
      context.transform(right.x, right.y, down.x, down.y, centre.x, centre.y)
      context.drawImage(this.stamp(labels[label], ink, look.font, side), -0.5, -0.5, 1, 1)
    }
    context.setTransform(a, 0, 0, d, 0, 0)
    context.globalAlpha = 1
  }

  dispose(): void {
    this.labels.dispose()
    this.stamps.clear()
  }

  private stamp(label: Label, ink: Rgb, font: string, side: number): HTMLCanvasElement {
    const key = `${label.key}${ink.map((part) => Math.round(255 * part))}/${font}/${side}/${this.labels.version}`
    const known = this.stamps.get(key)
    if (known) return known
    if (this.stamps.size >= MOST_STAMPS) this.stamps.clear()
    const layer = createLayer(side)
    layer.setTransform(side / LABEL_SIDE, 0, 0, side / LABEL_SIDE, side / 2, side / 2)
    layer.fillStyle = toCss(ink)
    this.labels.paint(layer, label, font)
    this.stamps.set(key, layer.canvas)
    return layer.canvas
  }
}
