import type { Trajectory } from '@pipkit/physics-core'
import type { Vector } from '@pipkit/physics-core/internal'
import type { Rgb } from '../../appearance/color'
import { defineEffect, type StartEffect, type TableEffect } from '../model/effect'

/** One step of a die's path, which appears as the die reaches its end. */
interface Step {
  time: number
  from: Vector
  to: Vector
  opacity: number
}

const LIFE = 3.6
/** Seconds between the points of a path. */
const SPACING = 1 / 60
/** More paths than this would hide the table. */
const MOST_TRAILS = 24
/** A path fades in over its first steps, so that it has no blunt beginning. */
const FADE_IN_STEPS = 8
const OPACITY = 0.75
const RADIUS = 0.05
const COLOR_IN_TRAY: Rgb = [1, 0.9, 0.62]
const COLOR_ON_PAGE: Rgb = [0.55, 0.55, 0.6]

function pathOf({ bodies, poseAt }: Trajectory, body: number): Step[] {
  const { thrownAt, settledAt } = bodies[body]
  const timeOf = (point: number): number => (thrownAt ?? 0) + point * SPACING
  const stepCount = Math.ceil((settledAt - timeOf(0)) / SPACING)
  const points = Array.from({ length: stepCount + 1 }, (_, at) => poseAt(body, timeOf(at)).position)
  return points.slice(1).map((to, step) => ({
    time: timeOf(step + 1),
    from: points[step],
    to,
    opacity: OPACITY * Math.min(1, (step + 1) / FADE_IN_STEPS),
  }))
}

/** Each die draws its path in the air, which fades over 3.6 s. Only the first 24 dice do. */
export function trails(): TableEffect {
  const start: StartEffect = (trajectory, { surface }) => {
    const { bodies } = trajectory
    const color = surface === 'transparent' ? COLOR_ON_PAGE : COLOR_IN_TRAY
    const steps = [...bodies.keys()]
      .filter((body) => bodies[body].thrownAt !== null)
      .slice(0, MOST_TRAILS)
      .flatMap((body) => pathOf(trajectory, body))
    return {
      tail: LIFE,
      paint({ sprites }, time) {
        for (const step of steps) {
          const age = time - step.time
          if (age < 0 || age >= LIFE) continue
          sprites.push({
            kind: 'stroke',
            position: step.from,
            end: step.to,
            radius: RADIUS,
            color,
            opacity: step.opacity * (1 - age / LIFE),
          })
        }
      },
    }
  }
  return defineEffect(start, { shapes: ['sprites'] })
}
