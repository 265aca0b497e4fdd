import type { Vector } from '../../appearance/space'
import type { TableEffect } from '../model/Scene'

const LIFE = 3.6
/** Seconds between the points of a path. */
const SPACING = 1 / 60
/** More paths than this would hide the table. */
const MOST_TRAILS = 24

/** Each die draws its path in the air, which fades over 3.6 s. Only the first 24 dice do. */
export function trails(): TableEffect {
  return {
    start({ bodies, poseAt }, { surface }) {
      const color: Vector = surface === 'transparent' ? [0.55, 0.55, 0.6] : [1, 0.9, 0.62]
      const thrown = [...bodies.keys()].filter((body) => bodies[body].thrownAt !== null)
      const paths = thrown.slice(0, MOST_TRAILS).map((body) => {
        const start = bodies[body].thrownAt ?? 0
        const length = Math.ceil((bodies[body].settledAt - start) / SPACING) + 1
        return {
          start,
          points: Array.from({ length }, (_, at) => poseAt(body, start + at * SPACING).position),
        }
      })
      return {
        tail: LIFE,
        paint({ sprites }, _, time) {
          for (const { start, points } of paths) {
            for (let at = 1; at < points.length && start + at * SPACING <= time; at++) {
              const left = 1 - (time - start - at * SPACING) / LIFE
              // It also fades in, so that it has no blunt beginning.
              const opacity = 0.75 * left * Math.min(1, at / 8)
              if (left > 0)
                sprites.push({
                  position: points[at - 1],
                  end: points[at],
                  radius: 0.05,
                  color,
                  opacity,
                })
            }
          }
        },
      }
    },
  }
}
