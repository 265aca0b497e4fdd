import type { SolidName } from '@pipkit/physics-core'
import type { CSSProperties, ReactElement } from 'react'
import { createCache } from '../../appearance/createCache'
import { condense } from '../condense'
import { ems, PICTURE_SIDE } from '../picture'
import { MOST_ELEMENTS, pathsOf, placed, type RestingDie } from '../resting'
import { type DieLook, isSmall } from '../useDieLook'
import { drawFace, elementsInFace } from './drawFace'
import { type Box, flatBody } from './flatBody'

/** As a background, the shadow needs no element. */
export function pictureStyle(count: number): CSSProperties {
  return {
    position: 'relative',
    width: `${count}em`,
    height: '1em',
    // A border, so that the shadow can reach below the die.
    boxSizing: 'content-box',
    borderBottom: '0.06em solid #0000',
    marginBottom: '-0.06em',
    background:
      'radial-gradient(closest-side, #0005, #0002 55%, #0000) 0 100% / 1em 0.22em repeat-x border-box',
    pointerEvents: 'none',
  }
}

interface Bodies {
  shape: SolidName
  /** Two for a pair. */
  count: number
  look: DieLook
  mostElements: number
}

function drawBodies({ shape, count, look, mostElements }: Bodies): ReactElement {
  const { box, patches } = flatBody(shape, look)
  const places = [...Array(count).keys()]
  const boxes = box ? places.map((place) => boxStyle(box, place)) : []
  const kept = isSmall(look) ? condense(patches, look, mostElements - boxes.length - 1) : patches
  const everywhere = kept.map((patch) => ({
    ...patch,
    polygons: places.flatMap((place) => placed([patch], place)[0].polygons),
  }))
  return (
    <>
      {[...boxes.entries()].map(([place, style]) => (
        <span key={place} style={style} />
      ))}
      {kept.length > 0 && (
        <svg
          viewBox={`-50 -50 ${count * PICTURE_SIDE} ${PICTURE_SIDE}`}
          aria-hidden="true"
          style={{
            position: 'absolute',
            inset: 0,
            width: `${count}em`,
            height: '1em',
            overflow: 'visible',
          }}
        >
          {pathsOf(everywhere, look)}
        </svg>
      )}
    </>
  )
}

function boxStyle({ width, height, drop, paint }: Box, place: number): CSSProperties {
  return {
    position: 'absolute',
    left: ems((place + 0.5) * PICTURE_SIDE - width / 2),
    top: ems(PICTURE_SIDE / 2 + drop - height / 2),
    width: ems(width),
    height: ems(height),
    ...paint,
  }
}

const MOST_BODIES = 200
const bodies = /* @__PURE__ */ createCache<ReactElement>(MOST_BODIES)

/** Flat dice without their labels. They look the same whatever they show. */
export function bodiesOf(wanted: Bodies): ReactElement {
  const { shape, count, look, mostElements } = wanted
  return bodies(`${shape} ${count} ${look.id} ${mostElements}`, () => drawBodies(wanted))
}

/** A flat die at rest. */
export function drawFlatPicture({ solids, look, images }: RestingDie): ReactElement {
  const faces = solids.map(({ shape, labels, face }, place) => {
    const text = labels[face - 1]
    return { shape, text, image: images.get(text), look, place, count: solids.length }
  })
  const inFaces = faces.reduce((sum, face) => sum + elementsInFace(face), 0)
  const [{ shape }] = solids
  return (
    <span aria-hidden="true" style={pictureStyle(solids.length)}>
      {bodiesOf({ shape, count: solids.length, look, mostElements: MOST_ELEMENTS - 1 - inFaces })}
      {faces.map((face) => drawFace(face, face.place))}
    </span>
  )
}
