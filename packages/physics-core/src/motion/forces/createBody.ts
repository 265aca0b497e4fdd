import { type OptionNames, warnOfUnknownOptions } from '../../mistakes/unknownOptions'
import { checkFinite, checkNotNegative, checkPositive, checkWithin } from '../checks'
import { firstTime } from '../firstTime'
import type { MotionState } from '../Motion'
import { createParticle } from './createParticle'
import type { Coordinates, SameDimensions, Simulation, SimulationOptions } from './Simulation'

export interface BodySettings<V extends Coordinates> {
  /** Forces and impulses are divided by it; gravity and drag are not. Default 1. */
  mass?: number
  /** A continuous force, in mass·px/s². Default none. */
  force?: V
  /** In px/s², along y in two dimensions. Default 0. */
  gravity?: number
  /** A rate per second: speed falls by e^(−drag·t). Default 0. */
  drag?: number
  /** The y that it cannot pass: the highest, or the lowest if gravity is negative. Default none. */
  floor?: number
  /** The share of its speed that it keeps on hitting the floor, 0 to 1. Default 0.5. */
  restitution?: number
  /** Drag alone never quite stops a body, so it stops below this speed, in px/s. Default 0.01. */
  restSpeed?: number
}

export interface BodyOptions<V extends Coordinates>
  extends BodySettings<SameDimensions<V>>,
    SimulationOptions<V> {}

export interface ForceBody<V extends Coordinates> extends Simulation<V> {
  /** Adds a continuous force, in mass·px/s², until the returned function is called. */
  addForce(force: V): () => void
  /** A sudden push, in mass·px/s: the velocity changes by impulse / mass. */
  impulse(impulse: V): void
  /** Replaces all the settings, keeping position and velocity. */
  configure(settings: BodySettings<V>): void
}

export const BODY_OPTIONS: OptionNames<BodyOptions<number>> = {
  position: true,
  velocity: true,
  step: true,
  maxElapsed: true,
  mass: true,
  force: true,
  gravity: true,
  drag: true,
  floor: true,
  restitution: true,
  restSpeed: true,
}

/** The settings, checked and with their defaults. */
interface Law extends Required<Omit<BodySettings<number>, 'force'>> {
  /** One entry for each axis. */
  force: number[]
  /** 1 or -1: the way to the floor. */
  down: number
}

/** A point mass: force gives acceleration, which gives velocity, which gives position. */
export function createBody<Start extends Coordinates>(
  options: BodyOptions<Start>,
): ForceBody<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const particle = createParticle(options)
  const { position, velocity, toAxes } = particle
  const vertical = position.length - 1
  const forces = new Set<number[]>()

  function lawOf(settings: BodySettings<V>): Law {
    warnOfUnknownOptions('A body', settings, BODY_OPTIONS)
    const { mass = 1, gravity = 0, drag = 0, floor, restitution = 0.5, restSpeed = 0.01 } = settings
    checkPositive('mass', mass)
    checkFinite('gravity', gravity)
    checkFinite('floor', floor ?? 0)
    checkNotNegative('drag', drag)
    checkNotNegative('restSpeed', restSpeed)
    checkWithin('restitution', restitution, 0, 1)
    const force = toAxes('force', settings.force)
    const down = gravity < 0 ? -1 : 1
    return {
      mass,
      force,
      gravity,
      drag,
      down,
      floor: floor ?? down * Infinity,
      restitution,
      restSpeed,
    }
  }
  let law = lawOf(options)

  function accelerationOn(axis: number): number {
    let force = law.force[axis]
    for (const added of forces) force += added[axis]
    return force / law.mass + (axis === vertical ? law.gravity : 0)
  }

  const isSupported = (axis: number): boolean =>
    axis === vertical &&
    position[axis] === law.floor &&
    velocity[axis] === 0 &&
    law.down * accelerationOn(axis) >= 0

  function stepAxis(axis: number, seconds: number, step: number): void {
    if (isSupported(axis)) return
    const { drag, down, floor, restitution, restSpeed } = law
    const acceleration = accelerationOn(axis)
    const after = (time: number): MotionState => drift(velocity[axis], acceleration, drag, time)
    const isThrough = (time: number): boolean =>
      axis === vertical && down * (after(time).value - (floor - position[axis])) > 0

    if (isThrough(seconds)) {
      // Bouncing at the true moment of contact neither gains nor loses energy.
      const contact = firstTime(isThrough, seconds)
      const rebound = -restitution * after(contact).velocity
      position[axis] = floor
      // The hops would never end, so one that is shorter than a step is not taken.
      velocity[axis] = 2 * Math.abs(rebound) > down * acceleration * step ? rebound : 0
      stepAxis(axis, seconds - contact, step)
      return
    }
    const next = after(seconds)
    position[axis] += next.value
    const spent = drag > 0 && acceleration === 0 && Math.abs(next.velocity) < restSpeed
    velocity[axis] = spent ? 0 : next.velocity
  }

  function liftOntoFloor(): void {
    if (law.down * (position[vertical] - law.floor) > 0) position[vertical] = law.floor
  }

  const simulation = particle.simulate({
    step(seconds) {
      for (const axis of position.keys()) stepAxis(axis, seconds, seconds)
    },
    isResting: () =>
      velocity.every(
        (speed, axis) => isSupported(axis) || (speed === 0 && accelerationOn(axis) === 0),
      ),
    placed: liftOntoFloor,
  })

  return Object.assign(simulation, {
    addForce(force: V): () => void {
      const axes = toAxes('force', force)
      forces.add(axes)
      return () => {
        forces.delete(axes)
      }
    },
    impulse(impulse: V): void {
      for (const [axis, push] of toAxes('impulse', impulse).entries()) {
        velocity[axis] += push / law.mass
      }
    },
    configure(settings: BodySettings<V>): void {
      law = lawOf(settings)
      liftOntoFloor()
    },
  })
}

/** Below this drag·time the exact formula cancels, and its series is the more accurate. */
const SERIES_LIMIT = 1e-4

/** The distance and the new velocity after `time` under v' = acceleration − drag·v, exactly. */
function drift(velocity: number, acceleration: number, drag: number, time: number): MotionState {
  const z = drag * time
  // ∫e^(−drag·t) once and twice, as shares of time and time². Without drag they are 1 and 1/2.
  const once = z === 0 ? 1 : -Math.expm1(-z) / z
  const twice = z < SERIES_LIMIT ? 1 / 2 - z / 6 + (z * z) / 24 : (1 - once) / z
  return {
    value: time * (velocity * once + acceleration * time * twice),
    velocity: velocity * Math.exp(-z) + acceleration * time * once,
  }
}
