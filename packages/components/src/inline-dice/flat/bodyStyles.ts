import type { SolidName } from '@pipkit/physics-core'
import { normalize } from '@pipkit/physics-core/internal'
import type { CSSProperties } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import type { Point } from '../../appearance/camera'
import { inlineMarks } from '../../appearance/marks'
import { bare } from '../../appearance/projection/finishes'
import { projectSolid } from '../../appearance/projection/projectSolid'
import { toneColor } from '../palette'
import { overheadCamera, PICTURE_SIDE, restingTurn } from '../picture'
import type { DieLook } from '../useDieLook'

/** So high that there is hardly any perspective. */
const CAMERA_HEIGHT = 50
const LIGHT = normalize([-0.2, -0.4, 0.9])
/** Of the lines between facets. */
const EDGE_TONE = 0.45
/** The facets are this many pixels narrower than the outline, which so shows as a hairline. */
const OUTLINE_PIXELS = 1.5

/** The styles of the stacked boxes that make up a flat die's body, from the back to the front. */
export function bodyStyles(shape: SolidName, look: DieLook): CSSProperties[] {
  return appearanceOf(shape).flat.body === 'tile' ? [tileStyle(look)] : facetStyles(shape, look)
}

/** A rounded square, thick enough for its lower side to show. */
function tileStyle(look: DieLook): CSSProperties {
  const lit = toneColor(look, 0.4 * look.finish.shine)
  const plain = toneColor(look, 0)
  const shaded = toneColor(look, -0.1)
  const rim = toneColor(look, look.finish.rim)

  const topHighlight = 'inset 0 0.015em #fff5'
  const lowerSide = `0 0.04em ${toneColor(look, -0.36)}`
  const faceOutline = `0 0 0 0.5px ${rim}`
  const sideOutline = `0 0.04em 0 0.5px ${rim}`
  return {
    inset: '7% 7% 11%',
    borderRadius: '21%',
    background: `linear-gradient(150deg, ${lit}, ${plain} 45%, ${shaded})`,
    boxShadow: [topHighlight, lowerSide, faceOutline, sideOutline].join(', '),
  }
}

function clipTo(polygon: Point[]): string {
  const corners = polygon.map(({ x, y }) => `${x.toFixed(1)}% ${y.toFixed(1)}%`)
  return `polygon(${corners.join(', ')})`
}

/** The solid with its first face on top, as one clipped box for each facet. */
function facetStyles(shape: SolidName, look: DieLook): CSSProperties[] {
  const { inline, flat } = appearanceOf(shape)
  const middle = PICTURE_SIDE / 2
  const { patches } = projectSolid(
    { shape, position: [0, 0, 0], quaternion: restingTurn(shape, 1, flat.lean), size: 1 },
    inlineMarks(shape),
    {
      camera: overheadCamera({
        height: CAMERA_HEIGHT,
        scale: inline.scale * flat.enlargement,
        centre: { x: middle, y: middle + inline.drop },
      }),
      light: LIGHT,
      finish: { ...bare(look.finish), shine: 0 },
      roughness: look.roughness,
      pixel: PICTURE_SIDE / look.pixels,
      edgeTone: EDGE_TONE,
    },
  )

  const box = (polygon: Point[], tone: number, scale: number): CSSProperties => ({
    inset: 0,
    scale: String(scale),
    backgroundColor: toneColor(look, tone),
    clipPath: clipTo(polygon),
  })
  const silhouette = patches[0].polygons[0]
  const withinOutline = 1 - OUTLINE_PIXELS / look.pixels
  return [
    box(silhouette, look.finish.rim, 1),
    ...patches.map(({ polygons, tone }) => box(polygons[0], tone, withinOutline)),
  ]
}
