import type { Tray } from '@pipkit/physics-core'
import type { Vector } from '../../../appearance/space'
import { RIM } from '../../frameTray'

const CORNER_POINTS = 12

/** The tray's rounded outline, `out` beyond the edge of its floor and at `height`. */
export function trayOutline({ width, depth }: Tray, out: number, height: number): Vector[] {
  return Array.from({ length: 4 * CORNER_POINTS }, (_, at) => {
    const quarter = Math.floor(at / CORNER_POINTS)
    const angle = ((quarter + (at % CORNER_POINTS) / (CORNER_POINTS - 1)) * Math.PI) / 2
    const reach = (side: number, sign: number, direction: number): number =>
      sign * (side / 2 + RIM.gap - RIM.corner) + direction * (RIM.corner + out)
    return [
      reach(width, quarter % 3 ? -1 : 1, Math.cos(angle)),
      height,
      reach(depth, quarter < 2 ? 1 : -1, Math.sin(angle)),
    ]
  })
}
