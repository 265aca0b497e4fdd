import type { LabelledSolid, SolidName } from '@pipkit/physics-core'
import type { CSSProperties, ReactElement } from 'react'
import type { Point } from '../appearance/camera'
import { createCache } from '../appearance/createCache'
import type { Polygon } from '../appearance/projection/polygons'
import type { Patch } from '../appearance/projection/shading'
import { TEXTURE_SIDE } from '../appearance/textures'
import { cssUrl } from './cssValues'
import { toneColor } from './palette'
import { ems, PICTURE_SIDE, pathOf } from './picture'
import type { DieLook } from './useDieLook'
import type { FaceImages } from './useImages'

// A log may hold thousands of dice, nearly all at rest. Such a die is plain elements with no state,
// drawn once for all that look the same. The two solids of a pair share one picture, side by side.

/** A die at rest. */
export interface RestingDie {
  solids: LabelledSolid<SolidName>[]
  look: DieLook
  images: FaceImages
}

/** In the picture of a small die. With the two of a button around it, that makes twelve. */
export const MOST_ELEMENTS = 10

const MOST_PICTURES = 1000
const pictures = /* @__PURE__ */ createCache<ReactElement>(MOST_PICTURES)

/** What `draw` gives for this die, or gave for one like it. Only the top labels may matter to it. */
export function restingPicture(
  variant: string,
  die: RestingDie,
  draw: (die: RestingDie) => ReactElement,
): ReactElement {
  const tops = die.solids.map(({ shape, face, labels }) => {
    const text = labels[face - 1]
    return { shape, face, text, image: die.images.get(text) }
  })
  const key = `${variant} ${die.look.id} ${JSON.stringify(tops)}`
  return pictures(key, () => draw(die))
}

/** The patches of the solid at `place` in a pair, moved there. */
export function placed(patches: Patch[], place: number): Patch[] {
  const move = (polygon: Polygon): Polygon =>
    polygon.map(({ x, y }) => ({ x: x + place * PICTURE_SIDE, y }))
  return patches.map((patch) => ({ ...patch, polygons: patch.polygons.map(move) }))
}

export function pathsOf(patches: Patch[], look: DieLook): ReactElement[] {
  return [...patches.entries()].map(([depth, { polygons, tone, opacity }]) => (
    <path
      key={depth}
      d={pathOf(polygons, look)}
      fill={toneColor(look, tone)}
      fillOpacity={opacity < 1 ? opacity.toFixed(2) : undefined}
    />
  ))
}

/** Where a texture's square lies, in the picture's units. */
interface TexturePlace {
  centre: Point
  side: number
}

/** Roughly how many of the picture's units one edge of a d6 takes. */
const USUAL_SCALE = 62
const CENTRED: TexturePlace = { centre: { x: 0, y: 0 }, side: TEXTURE_SIDE * USUAL_SCALE }

/** The CSS background of a textured die. Its colour shows until the image has come, and through it. */
export function textureBackground(
  texture: string,
  look: DieLook,
  { centre, side }: TexturePlace = CENTRED,
): CSSProperties {
  return {
    backgroundColor: look.body,
    backgroundImage: cssUrl(texture),
    backgroundPosition: `calc(50% + ${ems(centre.x)}) calc(50% + ${ems(centre.y)})`,
    backgroundSize: `auto ${ems(side)}`,
  }
}

/** Cuts a box that is as large as the picture to an outline. */
export function clipTo(outline: Polygon): string {
  const percent = (part: number): string => `${(part + PICTURE_SIDE / 2).toFixed(1)}%`
  return `polygon(${outline.map(({ x, y }) => `${percent(x)} ${percent(y)}`).join(', ')})`
}
