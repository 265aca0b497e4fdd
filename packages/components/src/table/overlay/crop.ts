// The canvas covers only the part of the window where there is something to draw, and follows it.

import { solids, type Vector } from '@pipkit/physics-core/internal'
import type { Box } from '../../appearance/camera'
import { project } from '../../appearance/camera'
import type { Viewport } from '../model/camera'
import type { Frame } from '../model/Frame'
import { shadowOf } from '../model/keyLight'

/** A part of the window, in CSS pixels, and the canvas's pixels to each. */
export interface Crop extends Viewport {
  left: number
  top: number
}

export const NO_CROP: Crop = { left: 0, top: 0, width: 1, height: 1, pixelRatio: 1 }

/** Sizes are multiples of this. While dice move there is some to spare, as resizing is slow. */
const SIZE_STEP = 32
const SPARE = 1.25
/** The most pixels in the canvas: for each CSS pixel of the window, and in all. */
const MOVING_BUDGET = { density: 1.5, pixels: 1_200_000 }
const RESTING_BUDGET = { density: 2.25, pixels: 4_000_000 }
/** How far a shadow or a glow reaches past a die on the floor, and for each unit of its height. */
const SHADOW_REACH = 0.7
const SHADOW_SOFTENING = 0.3

/** All that is drawn, as far as it is in the window. */
function boundsOf({ camera, pieces, effects, viewport }: Frame): Box {
  const { width, height } = viewport
  if (effects.cup) return { left: 0, top: 0, right: width, bottom: height }
  const bounds = { left: width, top: height, right: 0, bottom: 0 }
  function include(point: Vector, radius: number): void {
    const { x, y, scale } = project(camera, point)
    bounds.left = Math.max(0, Math.min(bounds.left, x - radius * scale))
    bounds.top = Math.max(0, Math.min(bounds.top, y - radius * scale))
    bounds.right = Math.min(width, Math.max(bounds.right, x + radius * scale))
    bounds.bottom = Math.min(height, Math.max(bounds.bottom, y + radius * scale))
  }
  for (const { shape, position, size } of pieces) {
    if (size === 0) continue
    const [, y] = position
    const reach = solids[shape].radius + SHADOW_REACH
    include(position, reach)
    include(shadowOf(position), reach + SHADOW_SOFTENING * y)
  }
  for (const sprite of effects.sprites) {
    include(sprite.position, sprite.radius)
    if (sprite.kind === 'stroke') include(sprite.end, sprite.radius)
  }
  return bounds
}

/** The crop for a frame of the whole window. While dice move, it keeps the size of `last` if it can. */
export function cropFor(frame: Frame, last: Crop, isMoving: boolean): Crop {
  const whole = frame.viewport
  const { left, top, right, bottom } = boundsOf(frame)
  if (right <= left || bottom <= top) return last

  function sideFor(needed: number, before: number, most: number): number {
    if (isMoving && needed + 1 <= before) return Math.min(most, before)
    const wanted = (isMoving ? SPARE * needed : needed) + 1
    return Math.min(most, SIZE_STEP * Math.ceil(wanted / SIZE_STEP))
  }
  const width = sideFor(right - left, last.width, whole.width)
  const height = sideFor(bottom - top, last.height, whole.height)

  const budget = isMoving ? MOVING_BUDGET : RESTING_BUDGET
  const pixels = Math.min(budget.pixels, budget.density * whole.width * whole.height)
  return {
    left: Math.min(Math.floor(left), whole.width - width),
    top: Math.min(Math.floor(top), whole.height - height),
    width,
    height,
    pixelRatio: Math.min(whole.pixelRatio, Math.sqrt(pixels / (width * height))),
  }
}

export function cropFrame(frame: Frame, { left, top, ...viewport }: Crop): Frame {
  const { x, y } = frame.camera.centre
  return { ...frame, viewport, camera: { ...frame.camera, centre: { x: x - left, y: y - top } } }
}
