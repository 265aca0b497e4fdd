import { lerp } from '@pipkit/physics-core/internal'
import type { Box, Camera, Point } from '../../appearance/camera'

/** The window's size in CSS pixels, and the parts of it that dice must keep off. */
export interface Page {
  width: number
  height: number
  avoided: Box[]
}

/** How the floor lies in the window. */
export interface View {
  /** CSS pixels to a unit. */
  scale: number
  /** Where the floor's origin is. */
  origin: Point
  /** The camera's height, in units. */
  height: number
  /** How far up the window a point appears for each unit of its height. It shows a die's near side. */
  lean: number
}

/** Where dice can stand, in units, if no part of one is to be seen outside or over the page's boxes. */
export interface Ground {
  inside: Box
  blocked: Box[]
}

/** The lean for dice whose faces are far enough apart to bear it. */
const FULL_LEAN = 0.28
/** The camera's height, in lengths of the window. From so far, dice at its edges hardly lean out. */
const DISTANCE = 16
/** A smaller window is seen from as high as one of this length, in units. */
const SHORTEST_WINDOW = 6
/** No die at rest is at its widest any higher than this. */
const SHOULDER = 1.2
/** How far a die's shoulder can appear from its foot: to any side, and then also up the window. */
const SPREAD = (1.05 * SHOULDER) / (2 * DISTANCE)
const RISE = FULL_LEAN * SHOULDER

/** The view in which the floor's origin is the middle of all the ground in the window. */
export function centredView({ width, height }: Page, scale: number): View {
  return {
    scale,
    origin: { x: width / 2, y: (height + RISE * scale) / 2 },
    height: DISTANCE * Math.max(width / scale, height / scale, SHORTEST_WINDOW),
    lean: FULL_LEAN,
  }
}

/** The most lean with which a die in a far corner is seen from within `tilt` of straight above. */
export function leanWithin(tilt: number): number {
  // The corner is half a window to the side, and as much, with the dice's rise, further away.
  const toEdge = 0.55 / DISTANCE
  return Math.min(FULL_LEAN, Math.sqrt(Math.tan(tilt) ** 2 - toEdge ** 2) - toEdge)
}

export function blendViews(from: View, to: View, share: number): View {
  if (share >= 1) return to
  return {
    scale: lerp(from.scale, to.scale, share),
    origin: {
      x: lerp(from.origin.x, to.origin.x, share),
      y: lerp(from.origin.y, to.origin.y, share),
    },
    height: lerp(from.height, to.height, share),
    lean: lerp(from.lean, to.lean, share),
  }
}

/**
 * It points straight down, so the floor is the page, to the pixel. It stands off to the near side
 * with its picture shifted back, like an architect's lens, so dice still look solid.
 */
export function cameraFor({ scale, origin, height, lean }: View): Camera {
  const offset = lean * height
  return {
    position: [0, height, offset],
    right: [1, 0, 0],
    up: [0, 0, -1],
    back: [0, 1, 0],
    zoom: scale * height,
    centre: { x: origin.x, y: origin.y + offset * scale },
  }
}

/** A window of this size, with as much of each box as is in it. */
export function pageOf({ width, height }: Omit<Page, 'avoided'>, boxes: Box[]): Page {
  const avoided = boxes
    .map(({ left, top, right, bottom }) => ({
      left: Math.max(left, 0),
      top: Math.max(top, 0),
      right: Math.min(right, width),
      bottom: Math.min(bottom, height),
    }))
    .filter(({ left, top, right, bottom }) => left < right && top < bottom)
  // A hidden frame has no size, and its rolls must still have results.
  return { width: Math.max(1, width), height: Math.max(1, height), avoided }
}

export function groundOf({ width, height, avoided }: Page, { scale, origin }: View): Ground {
  function onFloor({ left, top, right, bottom }: Box, margins: Box): Box {
    return {
      left: (left - origin.x) / scale + margins.left,
      top: (top - origin.y) / scale + margins.top,
      right: (right - origin.x) / scale + margins.right,
      bottom: (bottom - origin.y) / scale + margins.bottom,
    }
  }
  const inwards = { left: SPREAD, top: SPREAD + RISE, right: -SPREAD, bottom: -SPREAD }
  const outwards = { left: -SPREAD, top: -SPREAD, right: SPREAD, bottom: SPREAD + RISE }
  return {
    inside: onFloor({ left: 0, top: 0, right: width, bottom: height }, inwards),
    blocked: avoided.map((box) => onFloor(box, outwards)),
  }
}
