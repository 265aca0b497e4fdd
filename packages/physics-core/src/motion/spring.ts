import { checkFinite, checkNotNegative, checkPositive, checkWithin } from './checks'
import { firstTime } from './firstTime'
import type { Motion, MotionState, Trip } from './Motion'
import { PRECISION, restingAt } from './restingAt'

interface CommonSettings {
  /** A heavier body is slower and swings for longer. Default 1. */
  mass?: number
  /** It rests once it can never again be further than this share of its travel. Default 0.0005. */
  precision?: number
}

interface ByPhysics extends CommonSettings {
  /** Force per unit of stretch, in mass/s². Default 170. */
  stiffness?: number
  /** Force per unit of speed, in mass/s. 0 swings for ever. Default: just enough not to overshoot. */
  damping?: number
  duration?: never
  bounce?: never
}

interface ByFeel extends CommonSettings {
  /** Seconds until it looks arrived (one undamped swing); it settles a little later. */
  duration?: number
  /** 0 does not overshoot, 1 swings for ever, and down to -0.99 creeps. Default 0. */
  bounce?: number
  stiffness?: never
  damping?: never
}

/** A spring, given either as `stiffness` and `damping` or as `duration` and `bounce`. */
export type SpringSettings = ByPhysics | ByFeel

/** A mass on a damped spring, solved in closed form. */
export function spring(options: Trip & SpringSettings): Motion {
  const {
    from,
    to,
    velocity = 0,
    span = 0,
    mass = 1,
    precision = PRECISION,
    stiffness = 170,
    damping,
    duration,
    bounce = 0,
  } = options
  checkFinite({ from, to, velocity, span })
  checkPositive({ mass, stiffness, precision, duration: duration ?? 1 })
  checkNotNegative({ damping: damping ?? 0 })
  checkWithin({ bounce }, -0.99, 1)
  if ((duration ?? options.bounce) !== undefined && (options.stiffness ?? damping) !== undefined) {
    throw new TypeError('Use stiffness and damping or duration and bounce, not both')
  }

  // x'' + 2·decay·x' + natural²·x = 0, where x is the stretch.
  const natural = duration ? (2 * Math.PI) / duration : Math.sqrt(stiffness / mass)
  const decay =
    damping === undefined
      ? natural * (bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
      : damping / mass / 2
  const split = Math.sqrt(Math.abs(natural - decay) * (natural + decay))
  checkFinite({ 'stiffness and damping over mass': split })
  const stretch = from - to

  function offsetAt(time: number): MotionState {
    // Every regime is even·x₀ + odd·(v₀ + decay·x₀). Written so, nothing cancels near critical
    // damping, and nothing overflows far above it, as cosh and sinh would.
    const swings = decay < natural
    const fade = Math.exp(-time * (swings ? decay : (natural * natural) / (decay + split)))
    const sine = swings ? Math.sin(split * time) : Math.expm1(-2 * split * time) / -2
    const even = fade * (swings ? Math.cos(split * time) : 1 - sine)
    const odd = fade * (split ? sine / split : time)
    return {
      value: (even - 1) * stretch + odd * (velocity + decay * stretch),
      velocity: even * velocity - odd * (natural * natural * stretch + decay * velocity),
    }
  }

  // Energy only falls, and it bounds every later stretch, so the end can be found by bisection.
  const travel = Math.max(span, Math.hypot(stretch, velocity / Math.max(natural, decay)))
  const isCalm = (time: number): boolean => {
    const state = offsetAt(time)
    const reach = Math.hypot(stretch + state.value, state.velocity / natural)
    return reach <= precision * travel
  }
  return restingAt(from, to, isCalm(0) ? 0 : decay ? firstTime(isCalm) : Infinity, offsetAt)
}
