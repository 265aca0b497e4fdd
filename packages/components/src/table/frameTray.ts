import type { Tray } from '@pipkit/physics-core'
import { type Camera, orbit, project } from '../appearance/camera'
import { unit, type Vector } from '../appearance/space'

/** The tray's rim: the play between it and the solver's wall, its inner corner radius, its size. */
export const RIM = { gap: 0.08, corner: 0.32, width: 0.4, height: 0.5 }

/** Towards the key light: high, behind and to the left, so that top faces are the brightest. */
export const KEY_LIGHT: Vector = unit([-0.5, 1, -0.36])

/** Steep enough that the top face of a d20 is the one that faces the viewer. */
const ELEVATION = (69 * Math.PI) / 180
const TALLEST_DIE = 1.6
/** Room round the rim for its shadow. */
const SHADOW = 0.3

function frameFrom(bearing: number, tray: Tray, width: number, height: number): Camera {
  const camera = orbit(2.4 * Math.max(tray.width, tray.depth, 6), ELEVATION, bearing)
  const outer = RIM.gap + RIM.width + SHADOW
  const points = [-1, 1].flatMap((x) =>
    [-1, 1].flatMap((z) =>
      [
        [outer, 0],
        [outer - SHADOW, RIM.height],
        [0, TALLEST_DIE],
      ].map(([margin, y]) =>
        project(camera, [x * (tray.width / 2 + margin), y, z * (tray.depth / 2 + margin)]),
      ),
    ),
  )
  const right = Math.max(...points.map(({ x }) => x))
  const top = Math.min(...points.map(({ y }) => y))
  const bottom = Math.max(...points.map(({ y }) => y))
  const zoom = Math.min(width / (2 * right), height / (bottom - top))
  return { ...camera, zoom, centre: { x: width / 2, y: (height - (top + bottom) * zoom) / 2 } }
}

/** A camera, in pixels, that fits the whole tray in the view; from its side if that is far larger. */
export function frameTray(tray: Tray, width: number, height: number): Camera {
  const front = frameFrom(0, tray, width, height)
  const side = frameFrom(Math.PI / 2, tray, width, height)
  return side.zoom > 1.25 * front.zoom ? side : front
}
