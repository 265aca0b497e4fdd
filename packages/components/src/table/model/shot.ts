// A close-up only enlarges a part of the wide picture. The eye stays where it is, so every die is
// seen from the same angle as before.

import { lerp, type Vector } from '@pipkit/physics-core/internal'
import { type Box, boundsOf, type Camera, project } from '../../appearance/camera'
import { floorScale, type Viewport } from './camera'
import type { Ball } from './Edges'

/** The part of the wide picture that fills the stage, in shares of its width and height. */
export interface Shot {
  left: number
  top: number
  size: number
}

interface Scene {
  wide: Camera
  viewport: Viewport
  /** The corners of the tray. Where it can, a shot shows nothing beyond them. */
  edges: Vector[]
}

export const WIDE: Shot = { left: 0, top: 0, size: 1 }

/** Room round the dice: in units for the blur of their shadows, and then in pixels for their labels. */
const ROOM = { units: 0.25, pixels: 14 }
/** The shorter side of the stage still spans this many units, so that one die has a setting. */
const LEAST_SPAN = 3.8
/** A move would no longer be gentle with a smaller shot, and would not be worth it with a larger. */
const SIZES = { smallest: 0.4, largest: 0.87 }

interface Span {
  from: number
  to: number
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** Where a shot begins along one axis: centred on what it must show, but not off the tray. */
function startOf(size: number, needed: Span, tray: Span): number {
  const centredOn = ({ from, to }: Span): number => (from + to - size) / 2
  const isWithinTray = size < tray.to - tray.from
  const wanted = isWithinTray
    ? clamp(centredOn(needed), tray.from, tray.to - size)
    : centredOn(tray)
  return clamp(clamp(wanted, needed.to - size, needed.from), 0, 1 - size)
}

function boundsOfBalls(camera: Camera, balls: Ball[]): Box {
  return boundsOf(
    balls.flatMap(({ centre, radius }) => {
      const { x, y, scale } = project(camera, centre)
      const reach = (radius + ROOM.units) * scale
      return [-reach, reach].map((out) => ({ x: x + out, y: y + out }))
    }),
  )
}

/** The closest shot that has all the dice in it, with their labels. */
export function shotOf(balls: Ball[], { wide, viewport, edges }: Scene): Shot {
  const { width, height } = viewport
  const labels = 2 * ROOM.pixels
  if (balls.length === 0 || Math.min(width, height) <= labels) return WIDE
  const dice = boundsOfBalls(wide, balls)
  const size = Math.max(
    (dice.right - dice.left) / (width - labels),
    (dice.bottom - dice.top) / (height - labels),
    (LEAST_SPAN * floorScale(wide)) / Math.min(width, height),
    SIZES.smallest,
  )
  if (size > SIZES.largest) return WIDE

  const tray = boundsOf(edges.map((point) => project(wide, point)))
  const across = ({ left, right }: Box, margin = 0): Span => ({
    from: (left - margin) / width,
    to: (right + margin) / width,
  })
  const down = ({ top, bottom }: Box, margin = 0): Span => ({
    from: (top - margin) / height,
    to: (bottom + margin) / height,
  })
  const margin = ROOM.pixels * size
  return {
    left: startOf(size, across(dice, margin), across(tray)),
    top: startOf(size, down(dice, margin), down(tray)),
    size,
  }
}

/** Each edge moves evenly, so whatever is in both shots is in every one between. */
export function blendShots(from: Shot, to: Shot, share: number): Shot {
  if (share >= 1 || from === to) return to
  return {
    left: lerp(from.left, to.left, share),
    top: lerp(from.top, to.top, share),
    size: lerp(from.size, to.size, share),
  }
}

export function cameraOf(wide: Camera, { left, top, size }: Shot, viewport: Viewport): Camera {
  const { x, y } = wide.centre
  return {
    ...wide,
    zoom: wide.zoom / size,
    centre: { x: (x - left * viewport.width) / size, y: (y - top * viewport.height) / size },
  }
}
