import { type CSSProperties, createElement, type ReactElement } from 'react'
import { createCache } from '../../appearance/createCache'
import { middleOf } from '../../appearance/projection/polygons'
import type { Drawing } from '../../appearance/projection/projectSolid'
import type { Patch } from '../../appearance/projection/shading'
import { condense } from '../condense'
import { PICTURE_SIDE } from '../picture'
import {
  clipTo,
  MOST_ELEMENTS,
  pathsOf,
  placed,
  type RestingDie,
  textureBackground,
} from '../resting'
import type { DieLook } from '../useDieLook'
import { restingAttitude } from './attitude'
import { type Stroke, tagOf } from './Stroke'
import { labelStrokes, OUTLINE, projectStill, rimOf, type Still, TYPE } from './strokes'

/** The picture reaches this share of its height further down, for the shadow. */
const APRON = 0.1
/** As a background it needs no element. It repeats for a pair. */
const SHADOW: CSSProperties = {
  backgroundImage: 'radial-gradient(48% 39% at 52% 60%, #0007 25%, #0001 75%, #0000)',
  backgroundSize: '1em 100%',
}

/** The sum of x and y at which the sheen is darkest. */
const SHEEN_REACH = 60
/** The lit side of the sheen is white, which is this tone. Its far side is the tone −1. */
const WHITE_TONE = 2

/** The patches of a pair as one drawing, which has one silhouette. */
function joined([first, second = []]: Patch[][]): Patch[] {
  const silhouettes = {
    ...first[0],
    polygons: [...first[0].polygons, ...(second[0]?.polygons ?? [])],
  }
  const rest = [...first.slice(1), ...second.slice(1)]
  return [silhouettes, ...rest]
}

/** One piece of the texture covers the die. It is the top face's, which so stays put as it lands. */
function veneerStyle({ patches, veneers }: Drawing, texture: string, look: DieLook): CSSProperties {
  const [{ centre, down }] = veneers
  return {
    ...textureBackground(texture, look, { centre, side: Math.hypot(down.x, down.y) }),
    width: '1em',
    height: '1em',
    clipPath: clipTo(patches[0].polygons[0]),
  }
}

/** With no gradient to sweep across the die, each face takes the sheen's shade at its middle. */
function withSheen(patches: Patch[], { finish }: DieLook): Patch[] {
  return patches.map((patch, depth) => {
    const isFace = depth > 0 && patch.opacity === 1 && !patch.isBand && patch.polygons.length === 1
    if (!isFace) return patch
    const { x, y } = middleOf(patch.polygons[0])
    const fromLight = (x + y) / SHEEN_REACH
    const change = -finish.sheen * fromLight * (fromLight < 0 ? WHITE_TONE : 1)
    return { ...patch, tone: Math.max(-1, patch.tone + change) }
  })
}

/** Unless something is in the material, a die looks the same on every face, and one drawing does. */
function stillOf(solid: Still['solid'], { look, images }: RestingDie): Still {
  const { shape, face, labels } = solid
  const isPatterned = look.finish.figure || look.finish.clear || look.texture
  const drawn = isPatterned ? solid : { shape, face: 1, labels: [labels[face - 1]] }
  return { solid: drawn, attitude: restingAttitude(drawn), look, images }
}

const keyOf = ({ solid, look }: Still): string => `${look.id} ${solid.shape} ${solid.face}`

const MOST_KNOWN = 500
const drawings = /* @__PURE__ */ createCache<Drawing>(MOST_KNOWN)
const bodies = /* @__PURE__ */ createCache<ReactElement[]>(MOST_KNOWN)

const drawingOf = (still: Still): Drawing => drawings(keyOf(still), () => projectStill(still))

function bodyOf(stills: Still[], mostPaths: number): ReactElement[] {
  const [{ look }] = stills
  return bodies(`${stills.map(keyOf)} ${mostPaths}`, () => {
    const patches = stills.map(drawingOf).map((drawing, place) => {
      const own = look.texture ? [rimOf(drawing, look), ...drawing.varnish] : drawing.patches
      return placed(withSheen(own, look), place)
    })
    return pathsOf(condense(joined(patches), look, mostPaths), look)
  })
}

function labelsOf(still: Still, place: number): Stroke[] {
  const moved = drawingOf(still).decals.map((decal) => ({
    ...decal,
    centre: { x: decal.centre.x + place * PICTURE_SIDE, y: decal.centre.y },
  }))
  return labelStrokes(still, moved)
}

/** A small die in perspective, in few elements. */
export function drawSmallSolids(die: RestingDie): ReactElement {
  const { solids, look } = die
  const { texture } = look
  const stills = solids.map((solid) => stillOf(solid, die))
  const labels = stills.flatMap(labelsOf)
  const veneers = texture ? stills.map((still) => veneerStyle(drawingOf(still), texture, look)) : []
  const besideSvg = MOST_ELEMENTS - 1

  const width = `${solids.length}em`
  const style: CSSProperties = {
    width,
    height: `${1 + APRON}em`,
    marginBottom: `${-APRON}em`,
    overflow: 'visible',
    pointerEvents: 'none',
    ...(texture ? { position: 'relative', marginLeft: `-${width}` } : SHADOW),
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
        {bodyOf(stills, besideSvg - veneers.length - labels.length)}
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
