import { type OptionNames, warnOfUnknownOptions } from '../../mistakes/unknownOptions'
import { checkNotNegative, checkPositive } from '../checks'
import { createParticle } from './createParticle'
import type { Coordinates, SameDimensions, Simulation, SimulationOptions } from './Simulation'

export interface MoverSettings<V extends Coordinates> {
  /** While there is input, in px/s². Top speed takes maxSpeed / acceleration. Default 1200. */
  acceleration?: number
  /** In px/s, the same in every direction. Default 300. */
  maxSpeed?: number
  /** Without input, in px/s². It stops in speed² / (2·friction); 0 never stops. Default 1500. */
  friction?: number
  /** Moves by whole pixels only, for pixel art. Default false. */
  wholePixels?: boolean
  /** With `wholePixels`, keeps the fraction for the next step instead of losing it. Default true. */
  carryFraction?: boolean
  /** Walls that stop it, in px. Default none. */
  bounds?: { min: V; max: V }
}

export interface MoverOptions<V extends Coordinates>
  extends MoverSettings<SameDimensions<V>>,
    SimulationOptions<V> {}

export interface Mover<V extends Coordinates> extends Simulation<V> {
  /** How far it would slide if the input ended now, in px. */
  readonly stoppingDistance: number
  /** Holds a direction. A length under 1 asks for that share of top speed; 0 lets go. */
  setInput(input: V): void
  /** Replaces all the settings, keeping position and velocity. */
  configure(settings: MoverSettings<V>): void
}

export const MOVER_OPTIONS: OptionNames<MoverOptions<number>> = {
  position: true,
  velocity: true,
  step: true,
  maxElapsed: true,
  acceleration: true,
  maxSpeed: true,
  friction: true,
  wholePixels: true,
  carryFraction: true,
  bounds: true,
}

/** The settings, checked and with their defaults. */
interface Law extends Required<Omit<MoverSettings<number>, 'bounds'>> {
  /** The walls, with one entry for each axis. */
  min: number[]
  max: number[]
}

const isZero = (axes: number[]): boolean => axes.every((amount) => amount === 0)

/** In px. Twelve twelfths add up to a hair under 1, which must not lose a pixel. */
const ROUNDING = 1e-9

/** A character's movement: input accelerates it to a top speed, and friction stops it. */
export function createMover<Start extends Coordinates>(
  options: MoverOptions<Start>,
): Mover<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const particle = createParticle(options)
  const { position, velocity, toAxes } = particle
  const fraction = position.map(() => 0)
  let input = position.map(() => 0)

  function lawOf(settings: MoverSettings<V>): Law {
    warnOfUnknownOptions('A mover', settings, MOVER_OPTIONS)
    const { acceleration = 1200, maxSpeed = 300, friction = 1500, bounds } = settings
    const { wholePixels = false, carryFraction = true } = settings
    checkPositive('acceleration', acceleration)
    checkPositive('maxSpeed', maxSpeed)
    checkNotNegative('friction', friction)
    const min = bounds ? toAxes('bounds.min', bounds.min) : position.map(() => -Infinity)
    const max = bounds ? toAxes('bounds.max', bounds.max) : position.map(() => Infinity)
    if (min.some((edge, axis) => edge > max[axis])) {
      throw new RangeError('bounds.min must not be greater than bounds.max')
    }
    return { acceleration, maxSpeed, friction, wholePixels, carryFraction, min, max }
  }
  let law = lawOf(options)

  function shift(axis: number, distance: number): void {
    const wanted = distance + fraction[axis]
    const moved = law.wholePixels ? Math.trunc(wanted + Math.sign(wanted) * ROUNDING) : wanted
    fraction[axis] = law.carryFraction ? wanted - moved : 0
    const free = position[axis] + moved
    position[axis] = Math.min(Math.max(free, law.min[axis]), law.max[axis])
    if (position[axis] !== free) {
      velocity[axis] = 0
      fraction[axis] = 0
    }
  }

  function step(seconds: number): void {
    // The velocity heads straight for its goal and stays there, so it can never pass top speed
    // or zero, and the distance is the exact area under it.
    const rate = isZero(input) ? law.friction : law.acceleration
    const goal = input.map((share) => share * law.maxSpeed)
    const gap = Math.hypot(...goal.map((speed, axis) => speed - velocity[axis]))
    const reached = gap <= rate * seconds
    const timeToGoal = gap === 0 ? 0 : gap / rate
    const changing = reached ? timeToGoal : seconds
    for (const [axis, before] of velocity.entries()) {
      const after = reached ? goal[axis] : before + ((goal[axis] - before) * rate * seconds) / gap
      velocity[axis] = after
      shift(axis, ((before + after) / 2) * changing + after * (seconds - changing))
    }
  }

  const simulation = particle.simulate({
    step,
    isResting: () => isZero(velocity) && isZero(input),
    placed() {
      for (const axis of position.keys()) {
        fraction[axis] = 0
        if (law.wholePixels) position[axis] = Math.round(position[axis])
        shift(axis, 0)
      }
    },
    draw: (coordinate) => (law.wholePixels ? Math.round(coordinate) : coordinate),
  })

  const controls: Omit<Mover<V>, keyof Simulation<V>> = {
    get stoppingDistance() {
      const speed = Math.hypot(...velocity)
      return speed === 0 ? 0 : speed ** 2 / (2 * law.friction)
    },
    setInput(direction) {
      const axes = toAxes('input', direction)
      const length = Math.max(Math.hypot(...axes), 1)
      input = axes.map((share) => share / length)
    },
    configure(settings) {
      const before = law
      law = lawOf(settings)
      const outside = position.some((at, axis) => at < law.min[axis] || at > law.max[axis])
      if (outside || law.wholePixels !== before.wholePixels) {
        simulation.place(simulation.position, simulation.velocity)
      }
    },
  }
  // Copied as descriptors, since a plain copy would freeze the getter's present value.
  return Object.defineProperties(simulation, Object.getOwnPropertyDescriptors(controls)) as Mover<V>
}
