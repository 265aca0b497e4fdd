import { add, lerp, mix, normalize, scale, smoothstep } from '@pipkit/physics-core/internal'
import { contour, toPoint, VIEWER } from './contour'
import { type FaceOnScreen, flatOf, type SolidOnScreen } from './onScreen'
import { type Polygon, pierced } from './polygons'
import { edgesFacing, type Patch, type Studio, toneOf } from './shading'

/** The far side is drawn this share smaller, as if the light were bent on its way out. */
export const REFRACTION = 0.1
/** The share of a far face that is taken for its edges. */
const FAR_EDGE = 0.07
/** How opaque the rounded edges are, over the body. They bend too much light to be seen through. */
const EDGE_OPACITY = 0.5
/** How opaque a face is, over the body: seen square on, so that its label reads, and in the shade. */
const FACE_OPACITY = { facing: 0.28, shaded: 0.6 }
/** Light enters the edges that face it, and comes out at those opposite. */
const EDGE_LEVELS = [0.55, 0.75, 0.9]
/** Edges narrower than this many pixels get one tone. */
const SHADED_EDGE_PIXELS = 2

function farOutline({ toScreen }: SolidOnScreen, { corners }: FaceOnScreen, inset = 0): Polygon {
  const centre = toScreen([0, 0, 0])
  const middle = scale(corners.reduce(add), 1 / corners.length)
  return corners.map((corner) => toPoint(mix(mix(corner, middle, inset), centre, REFRACTION)))
}

function farSide(solid: SolidOnScreen, { finish }: Studio): Patch[] {
  const { fire = 0, depth = 0 } = finish
  const faces = solid.far.map(
    (face): Patch => ({
      polygons: [farOutline(solid, face)],
      // Each face of a clear die brightens and darkens in its own time as the die turns.
      tone: 0.9 * Math.sin(face.index * 2.4 - 4 * face.lit),
      opacity: fire,
    }),
  )
  const edges = solid.far.flatMap((face) =>
    pierced(farOutline(solid, face), [farOutline(solid, face, FAR_EDGE)]),
  )
  return [...faces, { polygons: edges, tone: 1.2, opacity: 0.3 * depth }]
}

function nearFaces(solid: SolidOnScreen, { finish, hasPaleInk }: Studio): Patch[] {
  const behindLabel = hasPaleInk ? -(finish.clear ?? 0) : 0
  return solid.near.map((face) => {
    const shade = Math.min(0, toneOf(face.lit, finish))
    // A label is read on a face that is seen square on.
    const facing = smoothstep(0.82, 0.95, face.normal[2])
    return {
      polygons: [flatOf(solid, face)],
      tone: lerp(Math.max(-1, 2 * shade), behindLabel, facing),
      opacity: lerp(-FACE_OPACITY.shaded * shade, FACE_OPACITY.facing, facing),
    }
  })
}

function nearEdges(solid: SolidOnScreen, { finish, light }: Studio): Patch[] {
  const all = edgesFacing(solid, VIEWER, 0)
  if (solid.edgePixels < SHADED_EDGE_PIXELS) {
    return [{ polygons: all, tone: finish.shine, opacity: EDGE_OPACITY }]
  }
  const away = normalize([-light[0], -light[1], 0.25])
  return [
    { polygons: all, tone: -0.8 * finish.shade, opacity: EDGE_OPACITY },
    ...EDGE_LEVELS.flatMap((level): Patch[] => [
      {
        polygons: edgesFacing(solid, light, level),
        tone: finish.shine,
        opacity: 0.3,
      },
      {
        polygons: edgesFacing(solid, away, level),
        tone: 0.6 + finish.shine / 2,
        opacity: 0.22,
      },
    ]),
  ]
}

/** A die that can be seen through, in thin coats from its far side to its near one. */
export function clearBody(solid: SolidOnScreen, studio: Studio): Patch[] {
  const { finish, edgeTone } = studio
  const silhouette = contour(solid.hull)
  const body: Patch = {
    polygons: [silhouette],
    tone: 0,
    opacity: 1 - (finish.clear ?? 0),
  }
  if (edgeTone !== undefined) {
    const flats = solid.near.map((face) => flatOf(solid, face))
    const edges: Patch = {
      polygons: pierced(silhouette, flats),
      tone: finish.shine,
      opacity: EDGE_OPACITY,
    }
    return [body, edges, ...nearFaces(solid, studio)]
  }
  const hairline = pierced(silhouette, [contour(solid.inner)])
  return [
    body,
    ...farSide(solid, studio),
    ...nearFaces(solid, studio),
    ...nearEdges(solid, studio),
    { polygons: hairline, tone: finish.rim, opacity: 0.8 },
  ]
}
