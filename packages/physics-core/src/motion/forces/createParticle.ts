import { checkFinite } from '../checks'
import { createFixedLoop } from './createFixedLoop'
import type { Coordinates, SameDimensions, Simulation, SimulationOptions } from './Simulation'

/** What makes a particle a body or a mover. */
interface Rules {
  step(seconds: number): void
  isResting(): boolean
  /** Called after `place`. */
  placed(): void
  /** Adjusts an interpolated coordinate. */
  draw?(coordinate: number): number
}

/** A point's state with one entry for each axis, so that one law serves both dimensions. */
export interface Particle<V extends Coordinates> {
  position: number[]
  velocity: number[]
  /** Checks a vector from the user and splits it into axes. Undefined is zero. */
  toAxes(name: string, vector: V | undefined): number[]
  /** The public face of the particle, moving by `rules`. */
  simulate(rules: Rules): Simulation<V>
}

export function createParticle<Start extends Coordinates>(
  options: SimulationOptions<Start>,
): Particle<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const isOneDimensional = typeof options.position !== 'object'

  function toAxes(name: string, vector: Coordinates | undefined): number[] {
    if (vector === undefined) return isOneDimensional ? [0] : [0, 0]
    if (vector === null || (typeof vector !== 'object') !== isOneDimensional) {
      const wanted = isOneDimensional ? 'a number' : '{ x, y }'
      throw new TypeError(`${name} must be ${wanted}, like the position`)
    }
    if (typeof vector !== 'object') {
      checkFinite(name, vector)
      return [vector]
    }
    checkFinite(`${name}.x`, vector.x)
    checkFinite(`${name}.y`, vector.y)
    return [vector.x, vector.y]
  }

  const fromAxes = ([x, y]: number[]): V => (isOneDimensional ? x : { x, y }) as V

  const position = toAxes('position', options.position)
  const velocity = toAxes('velocity', options.velocity)

  function simulate(rules: Rules): Simulation<V> {
    rules.placed()
    let previous = [...position]
    let blend = 0
    function takeStep(seconds: number): void {
      previous = [...position]
      rules.step(seconds)
    }
    const loop = createFixedLoop(takeStep, { step: options.step, maxElapsed: options.maxElapsed })
    const between = (now: number, axis: number): number => {
      const coordinate = previous[axis] + (now - previous[axis]) * blend
      return rules.draw?.(coordinate) ?? coordinate
    }

    return {
      get position() {
        return fromAxes(position)
      },
      get interpolated() {
        return fromAxes(position.map(between))
      },
      get velocity() {
        return fromAxes(velocity)
      },
      get resting() {
        return rules.isResting()
      },
      advance(elapsed) {
        blend = loop.advance(elapsed)
        if (!rules.isResting()) return
        // The next move starts afresh, whether or not frames go on in the meantime.
        loop.reset()
        previous = [...position]
      },
      place(newPosition, newVelocity) {
        // Both are checked before either is used.
        const positionAxes = toAxes('position', newPosition)
        const velocityAxes = toAxes('velocity', newVelocity)
        Object.assign(position, positionAxes)
        Object.assign(velocity, velocityAxes)
        rules.placed()
        previous = [...position]
      },
    }
  }

  return { position, velocity, toAxes, simulate }
}
