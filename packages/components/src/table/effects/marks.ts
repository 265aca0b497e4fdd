import type { TableEffect } from '../model/Scene'
import { recentLandings } from './recentLandings'

const LIFE = 3.6

/** Each floor impact leaves a scuff that fades over 3.6 s. */
export function marks(): TableEffect {
  return {
    start(trajectory) {
      const landingsAt = recentLandings(trajectory, LIFE)
      return {
        tail: LIFE,
        paint({ sprites }, _, time) {
          for (const { impact, age, force } of landingsAt(time)) {
            sprites.push({
              position: [impact.position[0], 0.01, impact.position[2]],
              radius: 0.14 + 0.3 * force,
              color: [0.02, 0.02, 0.02],
              opacity: (0.08 + 0.34 * force) * (1 - age / LIFE),
              flat: true,
            })
          }
        },
      }
    },
  }
}
