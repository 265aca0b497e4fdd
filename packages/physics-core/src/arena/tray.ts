import { USUAL_ROOM } from '../solids/Solid'
import { type Arena, createArena, type Outline } from './Arena'

/** The floor's size, in d6 edges. It is centred on the origin, at y = 0. */
export interface Tray {
  /** Along x. */
  width: number
  /** Along z. */
  depth: number
}

/** The edge of a tray's floor, from its near left corner. Cheap enough to ask for in each frame. */
export function outlineOf({ width, depth }: Tray): Outline {
  const x = width / 2
  const z = depth / 2
  return [
    { x: -x, z },
    { x, z },
    { x, z: -z },
    { x: -x, z: -z },
  ]
}

export function arenaOf(tray: Tray): Arena {
  return createArena(outlineOf(tray))
}

/**
 * A tray of 3 by 2 in which `count` dice can tumble, if each needs `room`. It depends on nothing
 * else, so a roll looks the same on every screen. One and two dice share a size, to keep the camera
 * still.
 */
export function defaultTray(count: number, room: number): Tray {
  const depth = (3 + 2.1 * Math.sqrt(Math.max(2, count))) * (room / USUAL_ROOM)
  return { width: 1.5 * depth, depth }
}
