import { type Pose, type ShapeName, shapes } from '@pipkit/physics-core'
import { type Camera, project } from '../camera'
import { type Mark, ROUNDING } from '../faceMarks'
import { cross, dot, mix, offset, rotate, scaled, smoothstep, unit, type Vector } from '../space'
import { contour, VIEWER } from './contour'
import type { Finish } from './finishes'
import { veinsOf } from './veinsOf'

export interface Studio {
  camera: Camera
  /** Towards the light, in screen space. */
  light: Vector
  finish: Finish
  roughness: number
  /** One screen pixel in the camera's units. A smaller die is drawn with less detail. */
  pixel: number
  /** Gives all the edges this one tone, in place of shading them. That is far cheaper. */
  edgeTone?: number
}

/** Polygons of one colour. Only the x and y of their points matter. */
export interface Patch {
  polygons: Vector[][]
  tone: number
  opacity: number
}

/** Where a visible label goes. */
export interface Decal {
  label: number
  /** From a square of side 1 about the origin to the screen, in the order of SVG and canvas. */
  matrix: [number, number, number, number, number, number]
  /** Falls to 0 as its face turns away, and a little in the shade. */
  opacity: number
}

/** A die as flat shapes, to be painted in order. The first patch is its silhouette. */
export interface Drawing {
  patches: Patch[]
  decals: Decal[]
}

const AXES: Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]
/** A surface lit this squarely has the die's own colour. */
const PLAIN = 0.8
/** No visible surface faces further from the light than this. */
const DARKEST = -0.6
/** A second, weaker highlight from the right keeps the edges in the shade apart. */
const FILL = unit([0.7, 0.42, 0.58])

/** Draws a rounded, shaded die in perspective, leaving out the faces that look away. */
export function projectSolid(
  { shape, position, quaternion, size }: Pose & { shape: ShapeName; size: number },
  marks: Mark[][],
  { camera, light, finish, roughness, pixel, edgeTone }: Studio,
): Drawing {
  const { vertices, faces, inradius } = shapes[shape]
  const scale = project(camera, position)[2]
  const axes = AXES.map((axis) => scaled(rotate(quaternion, axis), size))
  const toScreen = (local: Vector): Vector => {
    const along = (at: number): number =>
      position[at] + axes[0][at] * local[0] + axes[1][at] * local[1] + axes[2][at] * local[2]
    const point = project(camera, [along(0), along(1), along(2)])
    // Depth is given the same perspective as x and y, so flat faces stay flat.
    point[2] = ((point[2] - scale) * camera.zoom) / scale
    return point
  }
  const core = vertices.map((vertex) => toScreen(scaled(vertex, 1 - ROUNDING[shape] / inradius)))
  const radius = ROUNDING[shape] * scale * size
  const bevelPixels = radius / pixel
  const steps = Math.min(28, 6 + 2 * Math.round(bevelPixels))
  const isFlat = edgeTone !== undefined
  const shades = isFlat ? 0 : Math.min(26, 1 + Math.round(1.7 * bevelPixels))
  const toneOf = (lit: number): number => {
    const glow = Math.max(0, (lit - PLAIN) / (1 - PLAIN)) ** 2 * finish.shine
    const shade = Math.min(0, lit - PLAIN) * finish.shade
    return Math.max(-1, glow + shade + (finish.mirror ?? 0) * Math.sin(9 * (lit - PLAIN)))
  }

  const patches: Patch[] = []
  const add = (polygons: Vector[][], tone: number, opacity = 1): void =>
    void patches.push({ polygons, tone, opacity })
  // Layers that shared the silhouette's edge would add up to a jagged one.
  const inner = Math.max(0, radius - 0.6 * pixel)
  const band = (axis: Vector, level: number): Vector[][] => [
    contour(core, inner, steps, axis, level),
  ]

  add([contour(core, radius, steps)], edgeTone ?? finish.rim)
  if (!isFlat) add(band(VIEWER, 0), toneOf(shades > 4 ? DARKEST : 0.2))
  for (let shade = 1; shade < shades; shade++) {
    const levelAt = (at: number): number => 1 - (1 - DARKEST) * (1 - at / shades) ** 1.3
    add(band(light, levelAt(shade)), toneOf(levelAt(shade + 0.5)))
  }
  // An edge that is hardly a pixel wide would be all highlight.
  const gloss = (1 - roughness) * Math.min(1, 0.15 + 0.3 * bevelPixels)
  const spread = 0.05 + 0.12 * roughness
  const glints = [
    { axis: unit(offset(light, VIEWER, 0.3)), tone: 2, opacity: 0.95 * gloss },
    { axis: FILL, tone: 1.3, opacity: 0.36 * gloss },
  ]
  const rings = Math.ceil(shades / 4)
  for (const { axis, tone, opacity } of glints)
    for (let ring = 1; ring <= rings; ring++)
      add(band(axis, 1 - spread * (ring / rings) ** 1.5), tone, opacity / rings)

  const decals: Decal[] = []
  const visible = new Set<number>()
  const farFaces: Patch[] = []
  faces.forEach(({ corners, normal: outward }, face) => {
    const [a, b, c] = corners.map((corner) => core[corner])
    const normal = unit(cross(offset(c, a, -1), offset(b, a, -1)))
    const lit = dot(normal, light)
    if (normal[2] <= 0) {
      if (!finish.clear) return
      // Light that enters a clear die gathers on the faces furthest from where it came in.
      const polygons = [corners.map((at) => mix(core[at], toScreen([0, 0, 0]), 0.06))]
      const tone = 0.85 * Math.sin(face * 2.4 - 4 * lit)
      if (!isFlat || Math.abs(tone) > 0.7) farFaces.push({ polygons, tone, opacity: finish.clear })
      return
    }
    const outline = corners.map((corner) => offset(core[corner], normal, inner))
    // A whole face as bright as an edge would wash out its label.
    add([outline], Math.min(toneOf(lit), toneOf(lit) / 2))
    visible.add(face)
    for (const { axis, tone, opacity } of isFlat ? [] : glints) {
      const caught = smoothstep(1 - spread, 1, dot(normal, axis))
      if (caught > 0) add([outline], tone, 0.1 * opacity * caught)
    }
    for (const mark of marks[face]) {
      const centre = offset(mark.centre, outward, -ROUNDING[shape])
      const span = (axis: Vector, sign: number): Vector => {
        const end = (side: number): Vector => toScreen(offset(centre, axis, side * mark.size))
        return offset(end(sign / 2), end(-sign / 2), -1)
      }
      const [right, down] = [span(mark.right, 1), span(mark.up, -1)]
      const [x, y] = offset(toScreen(centre), normal, inner)
      decals.push({
        label: mark.label,
        matrix: [right[0], right[1], down[0], down[1], x, y],
        opacity: smoothstep(0.04, 0.3, normal[2]) * Math.min(1, 0.82 + 0.25 * lit),
      })
    }
  })

  const isCoarse = scale * size < 40 * pixel
  for (const vein of finish.veins ? veinsOf(shape).slice(0, isCoarse ? 2 : undefined) : []) {
    const runs: Vector[][] = [[]]
    vein.steps.forEach(({ left, right, face }, step) => {
      if (isCoarse && step % 3) return
      const run = runs[runs.length - 1]
      if (visible.has(face)) run.splice(run.length / 2, 0, toScreen(left), toScreen(right))
      else if (run.length > 0) runs.push([])
    })
    const seen = runs.filter((run) => run.length > 2)
    if (seen.length > 0) add(seen, 1, vein.opacity * (finish.veins ?? 0))
  }
  return { patches: [...patches, ...farFaces], decals }
}
