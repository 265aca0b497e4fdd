import { type OptionNames, warnOfUnknownOptions } from '../mistakes/unknownOptions'
import { checkFinite, checkNotNegative, checkPositive, checkWithin } from './checks'
import { firstTime } from './firstTime'
import { checkTrip, type Motion, type MotionState, precisionOver, type Trip } from './Motion'

/** What a spring may have, whichever way it is described. */
interface SpringBasics {
  /** A heavier body is slower and swings for longer. Default 1. */
  mass?: number
  /**
   * It rests once it can never again be further than this share of its travel. Default 0.0005, or
   * less on a long trip, so that its last step is at most a quarter of a unit.
   */
  precision?: number
}

interface SpringByPhysics extends SpringBasics {
  /** Force per unit of stretch, in mass/s². Default 170. */
  stiffness?: number
  /** Force per unit of speed, in mass/s. 0 swings for ever. Default: just enough not to overshoot. */
  damping?: number
  duration?: never
  bounce?: never
}

interface SpringByFeel extends SpringBasics {
  /** Seconds until it looks arrived (one undamped swing); it settles a little later. */
  duration?: number
  /** 0 does not overshoot, 1 swings for ever, and down to -0.99 creeps. Default 0. */
  bounce?: number
  stiffness?: never
  damping?: never
}

/** A spring, given either as `stiffness` and `damping` or as `duration` and `bounce`. */
export type SpringSettings = SpringByPhysics | SpringByFeel

/** The constants of x'' + 2·decay·x' + natural²·x = 0, where x is the stretch. All are per second. */
interface Rates {
  natural: number
  decay: number
  /** √|natural² − decay²|: how fast it swings, or half the gap between its two rates of creep. */
  split: number
}

const OPTIONS: OptionNames<Trip & SpringSettings> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  stiffness: true,
  damping: true,
  duration: true,
  bounce: true,
  mass: true,
  precision: true,
}

/** A mass on a damped spring, solved in closed form. */
export function spring(options: Trip & SpringSettings): Motion {
  warnOfUnknownOptions('spring', options, OPTIONS)
  return springOver(options, options)
}

/** `spring`, with the trip and the settings apart. It is plain data, which a user may spread. */
export function springOver(trip: Trip, settings: SpringSettings): Motion {
  const motion = new SpringMotion(trip, settings)
  const { to } = trip
  const { duration } = motion
  return {
    duration,
    at: (time) => (time >= duration ? { value: to, velocity: 0 } : motion.at(time)),
  }
}

/**
 * One trip of a spring. Its duration takes a search, so that is left until it is asked for. Playing
 * the trip does not need it: `at` gives the exact target, with no velocity, once the spring is calm.
 */
export class SpringMotion implements Motion {
  readonly #from: number
  readonly #to: number
  readonly #velocity: number
  readonly #rates: Rates
  /** It rests once it can never again be further than this from its target. */
  readonly #tolerance: number
  #duration: number | undefined

  constructor(trip: Trip, settings: SpringSettings) {
    const { from, to, velocity = 0, span = 0 } = trip
    checkTrip(trip)
    checkPositive('precision', settings.precision ?? 1)
    const rates = ratesOf(settings)
    const reachOfVelocity = velocity / Math.max(rates.natural, rates.decay)
    const travel = Math.max(span, Math.hypot(from - to, reachOfVelocity))
    this.#from = from
    this.#to = to
    this.#velocity = velocity
    this.#rates = rates
    this.#tolerance = travel * (settings.precision ?? precisionOver(travel))
  }

  get duration(): number {
    this.#duration ??= this.#findDuration()
    return this.#duration
  }

  at(time: number): MotionState {
    if (time === Infinity) return { value: this.#to, velocity: 0 }
    const elapsed = Math.max(time, 0)
    checkFinite('time', elapsed)
    const state = this.#swingAt(elapsed)
    return this.#isCalm(state) ? { value: this.#to, velocity: 0 } : state
  }

  #findDuration(): number {
    const isCalmAt = (time: number): boolean => this.#isCalm(this.#swingAt(time))
    if (isCalmAt(0)) return 0
    return this.#rates.decay > 0 ? firstTime(isCalmAt) : Infinity
  }

  /** Energy only falls, and it bounds every later stretch, so once this holds it always will. */
  #isCalm({ value, velocity }: MotionState): boolean {
    const stretch = value - this.#to
    if (Math.abs(stretch) > this.#tolerance) return false
    return Math.hypot(stretch, velocity / this.#rates.natural) <= this.#tolerance
  }

  /**
   * In every regime the stretch is even·x₀ + odd·(v₀ + decay·x₀). Written so, nothing cancels near
   * critical damping, and nothing overflows far above it, as cosh and sinh would.
   */
  #swingAt(time: number): MotionState {
    const { natural, decay, split } = this.#rates
    const stretch = this.#from - this.#to
    const velocity = this.#velocity
    const swings = decay < natural
    const fadeRate = swings ? decay : (natural * natural) / (decay + split)
    const fade = Math.exp(-time * fadeRate)
    const sine = swings ? Math.sin(split * time) : Math.expm1(-2 * split * time) / -2
    const cosine = swings ? Math.cos(split * time) : 1 - sine
    const even = fade * cosine
    const odd = fade * (split === 0 ? time : sine / split)
    return {
      value: this.#from + ((even - 1) * stretch + odd * (velocity + decay * stretch)),
      velocity: even * velocity - odd * (natural * natural * stretch + decay * velocity),
    }
  }
}

function ratesOf(settings: SpringSettings): Rates {
  const { mass = 1, stiffness = 170, damping, duration, bounce = 0 } = settings
  checkPositive('mass', mass)
  checkPositive('stiffness', stiffness)
  checkPositive('duration', duration ?? 1)
  checkNotNegative('damping', damping ?? 0)
  checkWithin('bounce', bounce, -0.99, 1)
  const isByFeel = (duration ?? settings.bounce) !== undefined
  const isByPhysics = (settings.stiffness ?? damping) !== undefined
  if (isByFeel && isByPhysics) {
    throw new TypeError('Give a spring stiffness and damping, or duration and bounce, not both')
  }

  const natural = duration ? (2 * Math.PI) / duration : Math.sqrt(stiffness / mass)
  const dampingRatio = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce
  const decay = damping === undefined ? natural * dampingRatio : damping / mass / 2
  const split = Math.sqrt(Math.abs(natural - decay) * (natural + decay))
  checkFinite('stiffness and damping over mass', split)
  return { natural, decay, split }
}
