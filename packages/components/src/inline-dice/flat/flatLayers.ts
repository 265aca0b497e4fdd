import type { ShapeName } from '@pipkit/physics-core'
import type { CSSProperties } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import { orbit } from '../../appearance/camera'
import { faceMarks } from '../../appearance/marks'
import { projectSolid } from '../../appearance/projection/projectSolid'
import { unit } from '../../appearance/space'
import type { DieLook } from '../DieView'
import { restingTurn } from '../solid/restingTurn'
import { toneColor } from '../toneColor'

const DISTANCE = 50

/** The styles of the stacked boxes that make up a flat die's body. */
export function flatLayers(shape: ShapeName, look: DieLook): CSSProperties[] {
  const tone = (value: number): string => toneColor(look, value)
  const { inline, flat } = appearanceOf(shape)
  if (flat.body === 'tile') {
    return [
      {
        inset: '7% 7% 11%',
        borderRadius: '21%',
        background: `linear-gradient(150deg,${tone(0.4 * look.finish.shine)},${tone(0)} 45%,${tone(-0.1)})`,
        boxShadow: `inset 0 .015em #fff5,0 .04em ${tone(-0.36)},0 0 0 .5px ${tone(look.finish.rim)},0 .04em 0 .5px ${tone(look.finish.rim)}`,
      },
    ]
  }
  const { scale, drop } = inline
  const zoom = scale * DISTANCE * flat.enlargement
  const quaternion = restingTurn(shape, 1, flat.lean)
  const { patches } = projectSolid(
    { shape, quaternion, position: [0, 0, 0], size: 1 },
    faceMarks(shape),
    {
      ...look,
      finish: { ...look.finish, shine: 0, mirror: 0, veins: 0, clear: 0 },
      camera: { ...orbit(DISTANCE, Math.PI / 2), zoom, centre: { x: 50, y: 50 + drop } },
      light: unit([-0.2, -0.4, 0.9]),
      pixel: 100 / look.pixels,
      edgeTone: 0.45,
    },
  )
  const outline = { ...patches[0], tone: look.finish.rim }
  return [outline, ...patches].map(({ polygons, tone: value }, at) => ({
    inset: 0,
    scale: at ? `${1 - 1.5 / look.pixels}` : '1',
    background: tone(value),
    clipPath: `polygon(${polygons[0].map(({ x, y }) => `${x.toFixed(1)}% ${y.toFixed(1)}%`)})`,
  }))
}
