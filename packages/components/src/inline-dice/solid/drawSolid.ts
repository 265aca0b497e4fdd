import { shapes } from '@pipkit/physics-core'
import { appearanceOf } from '../../appearance/appearances'
import { orbit } from '../../appearance/camera'
import { inlineMarks, PIP_RADIUS, pipsOf } from '../../appearance/marks'
import { projectSolid } from '../../appearance/projection/projectSolid'
import { rotate, smoothstep, unit } from '../../appearance/space'
import type { DieLook } from '../DieView'
import { labelScale } from '../labelScale'
import type { Solid } from '../Showing'
import { toneColor } from '../toneColor'
import type { Attitude } from './Attitude'

/** An SVG path, or text if it has any. React and the DOM spell all these attributes alike. */
export interface Stroke {
  attributes: { fill: string; opacity: number; transform?: string; d?: string; y?: number }
  text?: string
}

const DISTANCE = 7
const LIGHT = unit([-0.36, -0.5, 0.79])
/** In a label's square of side 100. */
export const TYPE_SIZE = 64
/** The smallest type that is easy to read, in pixels. */
const LEGIBLE = 12.5
/** Under this many pixels, only the result is written at rest. */
const SMALL = 44

const round = (value: number, places = 1): number => Math.round(value * 10 ** places) / 10 ** places

function pipPath(count: number): string {
  const radius = round(100 * PIP_RADIUS)
  const half = (by: number): string => `a${radius} ${radius} 0 0 0 ${by * 2 * radius} 0`
  return pipsOf(count)
    .map(({ x, y }) => `M${round(100 * x - radius)} ${round(100 * y)}${half(1)}${half(-1)}`)
    .join('')
}

/** One frame of a die seen from above, in a picture that runs from −50 to 50 each way. */
export function drawSolid(
  { shape, labels }: Solid,
  { turn, lift, settled }: Attitude,
  look: DieLook,
  id: string,
): { strokes: Stroke[]; top: number } {
  const { scale, drop, sideFade } = appearanceOf(shape).inline
  const { pixels } = look
  const isSmall = pixels < SMALL
  const marks = inlineMarks(shape)
  const { patches, decals } = projectSolid(
    { shape, position: [0, 0.5 * lift, -0.36 * lift], quaternion: turn, size: 1 },
    marks,
    {
      ...look,
      finish: isSmall ? { ...look.finish, veins: 0, clear: 0 } : look.finish,
      camera: {
        ...orbit(DISTANCE, Math.PI / 2),
        zoom: scale * DISTANCE,
        centre: { x: 0, y: drop },
      },
      light: LIGHT,
      pixel: 100 / pixels,
    },
  )
  const places = isSmall ? 1 : 2
  const strokes: Stroke[] = patches.map(({ polygons, tone, opacity }) => ({
    attributes: {
      d: polygons
        .map(
          (points) =>
            `M${points.map(({ x, y }) => `${round(x, places)},${round(y, places)}`).join(' ')}Z`,
        )
        .join(''),
      fill: toneColor(look, tone),
      opacity: round(opacity, 2),
    },
  }))
  const silhouette = strokes[0].attributes.d
  strokes.push({ attributes: { d: silhouette, fill: `url(#${id}sheen)`, opacity: 1 } })
  // The shadow hugs a die at rest, and falls away from one in the air.
  const away = 1 - (1 - Math.min(1, lift)) ** 4
  strokes.unshift({
    attributes: {
      d: 'M-50-50H50V50H-50Z',
      fill: `url(#${id}shadow)`,
      opacity: round(1 - 0.55 * lift, 2),
      transform: `translate(4 ${round(16 + 34 * away)})scale(${round(1.05 - 0.15 * lift, 2)} ${round(0.85 - 0.48 * away, 2)})`,
    },
  })

  const heights = shapes[shape].faces.map(({ normal }) => rotate(turn, normal)[1])
  const highest = Math.max(...heights)
  const typePixels = (marks[0][0].size * scale * pixels * TYPE_SIZE) / 1e4
  const fade = isSmall ? settled : sideFade + 0.22 * settled
  for (const { label, centre, right, down, opacity: lit } of decals) {
    const matrix = [right.x, right.y, down.x, down.y, centre.x, centre.y]
    const text = labels[label]
    const aside = smoothstep(0, 0.1, highest - heights[label])
    const opacity = round(1 - aside + aside * lit * (1 - fade), 2)
    if (!text || opacity <= 0) continue
    // In a small die the result grows past its face, as it does in an icon.
    const growth = Math.max(0, Math.min(0.9, LEGIBLE / typePixels - 1)) * settled * (1 - aside)
    const size = look.pips ? 1 : labelScale(text) * (1 + growth)
    const placed = matrix.map((part, at) => round(at < 4 ? (part * size) / 100 : part, 3))
    const common = { fill: look.ink, opacity, transform: `matrix(${placed})` }
    if (look.pips) strokes.push({ attributes: { ...common, d: pipPath(Number(text)) } })
    else {
      const isUnderlined = !isSmall && /^[69]$/.test(text) && labels.length > 8
      strokes.push({ attributes: { ...common, y: isUnderlined ? 19 : 22.5 }, text })
      if (isUnderlined) strokes.push({ attributes: { ...common, d: 'M-14 25h28v5.5h-28Z' } })
    }
  }
  return { strokes, top: heights.indexOf(highest) }
}
