import type { Pose, SolidName } from '@pipkit/physics-core'
import {
  addScaled,
  cross,
  dot,
  invert,
  normalize,
  rotate,
  scale,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import { appearanceOf } from '../appearances'
import { type Camera, project } from '../camera'
import { coreOf } from '../core'
import { type RoundedHull, toPoint } from './contour'
import type { Polygon } from './polygons'
import { onSkin, skinsOf } from './skins'

/** A solid somewhere in the world, at `size` times its usual size. */
export interface PlacedSolid extends Pose {
  shape: SolidName
  size: number
}

/** How a die is seen. */
export interface View {
  camera: Camera
  /** Towards the light, in screen space. */
  light: Vector
  /** One screen pixel in the camera's units. A smaller die is drawn with less detail. */
  pixel: number
}

/** A solid in screen space: x to the right, y down and z out of the screen. */
export interface SolidOnScreen {
  shape: SolidName
  /** From the die's own coordinates. */
  toScreen(local: Vector): Vector
  /** How long one of the die's own units is on the screen. */
  unit: number
  hull: RoundedHull
  /** The hull within the hairline round its silhouette. The faces lie on this one. */
  inner: RoundedHull
  /** How many pixels wide its rounded edges are. */
  edgePixels: number
  /** The faces that look towards the viewer, in their own order, and the rest. */
  near: FaceOnScreen[]
  far: FaceOnScreen[]
}

/** A face of the core, in screen space. */
export interface FaceOnScreen {
  index: number
  corners: Vector[]
  normal: Vector
  /** The dot product of its normal with the light. */
  lit: number
}

const MOST_STEPS = 28
/** In pixels. Layers that shared the silhouette's edge would add up to a jagged one. */
const INSET = 0.6

/** Does what `project` does, but turns the camera once, and not each point. */
function screenSpaceOf(placed: PlacedSolid, camera: Camera): (local: Vector) => Vector {
  const { position, quaternion, size } = placed
  const { zoom, centre } = camera
  const fromCamera = subtract(position, camera.position)
  const [right, up, back] = [camera.right, camera.up, camera.back].map((axis) => ({
    offset: dot(fromCamera, axis),
    axis: scale(rotate(invert(quaternion), axis), size),
  }))
  const centreScale = zoom / -back.offset
  return (local) => {
    const scaleThere = zoom / -(back.offset + dot(local, back.axis))
    return [
      centre.x + (right.offset + dot(local, right.axis)) * scaleThere,
      centre.y - (up.offset + dot(local, up.axis)) * scaleThere,
      // Depth is given the same perspective as x and y, so flat faces stay flat.
      ((scaleThere - centreScale) * zoom) / centreScale,
    ]
  }
}

export function putOnScreen(placed: PlacedSolid, { camera, light, pixel }: View): SolidOnScreen {
  const { shape, position, size } = placed
  const { hull, rounding } = appearanceOf(shape)
  const toScreen = screenSpaceOf(placed, camera)
  const unit = project(camera, position).scale * size
  const radius = rounding * unit
  const edgePixels = radius / pixel
  const steps = Math.min(MOST_STEPS, 6 + 2 * Math.round(edgePixels))
  const core = coreOf(shape).map(toScreen)
  const faces = hull.faces.map((face, index): FaceOnScreen => {
    const corners = face.corners.map((corner) => core[corner])
    const [a, b, c] = corners
    const normal = normalize(cross(subtract(c, a), subtract(b, a)))
    return { index, corners, normal, lit: dot(normal, light) }
  })
  return {
    shape,
    toScreen,
    unit,
    hull: { core, radius, steps },
    inner: { core, radius: Math.max(0, radius - INSET * pixel), steps },
    edgePixels,
    near: faces.filter(({ normal }) => normal[2] > 0),
    far: faces.filter(({ normal }) => normal[2] <= 0),
  }
}

/** The flat part of a face. */
export const flatOf = ({ inner }: SolidOnScreen, { corners, normal }: FaceOnScreen): Polygon =>
  corners.map((corner) => toPoint(addScaled(corner, normal, inner.radius)))

/** A face with its half of the rounded edges about it. */
export function skinOutlineOf(
  { shape, toScreen }: SolidOnScreen,
  { index }: FaceOnScreen,
): Polygon {
  const skin = skinsOf(shape)[index]
  return skin.outline.map((point) => toPoint(toScreen(onSkin(skin, point))))
}
