import { type CSSProperties, createElement, type ReactElement } from 'react'
import { appearanceOf } from '../../appearance/appearances'
import { pierced } from '../../appearance/projection/polygons'
import type { Drawing } from '../../appearance/projection/projectSolid'
import type { Patch } from '../../appearance/projection/shading'
import { condense } from '../condense'
import { PICTURE_SIDE, restingTurn } from '../picture'
import { clipTo, pathsOf, placed, type RestingDie, textureBackground } from '../resting'
import type { DieLook } from '../useDieLook'
import { tagOf } from './Stroke'
import { FONT_SIZE, labelStrokes, OUTLINE, projectStill, type Still } from './strokes'

/** The picture reaches this share of its height further down, for the shadow. */
const APRON = 0.1
/** As a background it needs no element. It repeats for a pair. */
const SHADOW =
  'radial-gradient(48% 39% at 52% 60%, #00000080, #00000070, #00000042, #00000012, #0000) 0 0 / 1em 100%'

const RIM_PIXELS = 0.8
const TYPE = { fontSize: FONT_SIZE, textAnchor: 'middle' }

/** The patches of a pair as one drawing, which has one silhouette. */
function joined([first, second = []]: Patch[][]): Patch[] {
  const silhouettes = {
    ...first[0],
    polygons: [...first[0].polygons, ...(second[0]?.polygons ?? [])],
  }
  const rest = [...first.slice(1), ...second.slice(1)]
  return [silhouettes, ...rest]
}

/** The hairline round a textured die. */
function rimOf({ patches }: Drawing, look: DieLook): Patch {
  const [outline] = patches[0].polygons
  const within = 1 - RIM_PIXELS / (look.pixels / 2)
  const hole = outline.map(({ x, y }) => ({ x: within * x, y: within * y }))
  return { polygons: pierced(outline, [hole]), tone: look.finish.rim, opacity: 0.8 }
}

function veneerStyle({ patches }: Drawing, background: CSSProperties): CSSProperties {
  return { ...background, width: '1em', height: '1em', clipPath: clipTo(patches[0].polygons[0]) }
}

/** A small die in perspective, in few elements. */
export function drawSmallSolids({ solids, look, images, mostElements }: RestingDie): ReactElement {
  const stills = solids.map((solid): Still => {
    const turn = restingTurn(solid.shape, solid.face, appearanceOf(solid.shape).inline.lean)
    return { solid, attitude: { turn, lift: 0, settled: 1 }, look, images }
  })
  const drawings = stills.map(projectStill)
  const labels = drawings.flatMap(({ decals }, place) => {
    const moved = decals.map((decal) => ({
      ...decal,
      centre: { x: decal.centre.x + place * PICTURE_SIDE, y: decal.centre.y },
    }))
    return labelStrokes(stills[place], moved)
  })
  const { texture } = look
  const veneers = texture
    ? drawings.map((drawing) => veneerStyle(drawing, textureBackground(texture, look)))
    : []
  const patches = drawings.map((drawing, place) =>
    placed(texture ? [rimOf(drawing, look), ...drawing.varnish] : drawing.patches, place),
  )
  const mostPatches = mostElements - 1 - veneers.length - labels.length

  const width = `${solids.length}em`
  const style: CSSProperties = {
    width,
    height: `${1 + APRON}em`,
    marginBottom: `${-APRON}em`,
    overflow: 'visible',
    pointerEvents: 'none',
    ...(texture ? { position: 'relative', marginLeft: `-${width}` } : { background: SHADOW }),
  }
  return (
    <>
      {[...veneers.entries()].map(([place, veneer]) => (
        <span key={place} style={veneer} />
      ))}
      <svg
        viewBox={`-50 -50 ${solids.length * PICTURE_SIDE} ${PICTURE_SIDE + APRON * PICTURE_SIDE}`}
        aria-hidden="true"
        style={style}
      >
        {pathsOf(condense(joined(patches), mostPatches), look)}
        {labels.map((label, key) =>
          createElement(
            tagOf(label),
            { key, ...TYPE, ...(look.inkOutline ? OUTLINE : {}), ...label.attributes },
            label.text,
          ),
        )}
      </svg>
    </>
  )
}
