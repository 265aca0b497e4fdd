import { type OptionNames, warnOfUnknownOptions } from '../mistakes/unknownOptions'
import { checkFinite, checkNotNegative, checkPositive } from './checks'
import type { Vector2 } from './Motion'

export interface ProjectileOptions {
  from: Vector2
  to: Vector2
  /** How far the middle of the flight is above the straight line, in px. */
  height: number
  /** In px/s². With the height, it decides the time of flight. Default 980. */
  gravity?: number
  /** The time of flight in seconds. Gravity is then whatever makes it so. */
  duration?: number
}

export interface Projectile {
  /** The time of flight, in seconds. */
  duration: number
  /** Velocity is in px/s. `angle` is the heading in radians, clockwise, and is kept on landing. */
  at(time: number): { position: Vector2; velocity: Vector2; angle: number }
}

const OPTIONS: OptionNames<ProjectileOptions> = {
  from: true,
  to: true,
  height: true,
  gravity: true,
  duration: true,
}

/** A throw that lands on its target, on the screen's axes (y down). */
export function projectile(options: ProjectileOptions): Projectile {
  warnOfUnknownOptions('projectile', options, OPTIONS)
  const { from, to, height, gravity = 980 } = options
  checkFinite('from.x', from?.x)
  checkFinite('from.y', from?.y)
  checkFinite('to.x', to?.x)
  checkFinite('to.y', to?.y)
  checkNotNegative('height', height)
  checkPositive('gravity', gravity)
  if (options.duration === undefined) checkPositive('height, without a duration,', height)
  // Under gravity g for a time T, the path bows g·T²/8 away from its chord.
  const { duration = Math.sqrt((8 * height) / gravity) } = options
  checkPositive('duration', duration)
  // Copied, so that the caller may go on to change its points.
  const { x, y } = from
  const landing = { x: to.x, y: to.y }
  const across = to.x - x
  const down = to.y - y

  return {
    duration,
    at(time) {
      const share = Math.min(Math.max(time / duration, 0), 1)
      checkFinite('time', share)
      const descent = down + 4 * height * (2 * share - 1)
      const angle = Math.atan2(descent, across)
      if (share === 1) return { position: { ...landing }, velocity: { x: 0, y: 0 }, angle }
      return {
        position: { x: x + across * share, y: y + share * (down - 4 * height * (1 - share)) },
        velocity: { x: across / duration, y: descent / duration },
        angle,
      }
    },
  }
}
