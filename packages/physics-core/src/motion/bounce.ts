import { type OptionNames, warnOfUnknownOptions } from '../mistakes/unknownOptions'
import { checkPositive, checkWithin } from './checks'
import { checkTrip, type Motion, PRECISION, restingAt, type Trip } from './Motion'

export interface BounceOptions extends Trip {
  /** The pull towards the floor, in units/s². Default 980. */
  gravity?: number
  /** The share of its speed that each impact leaves, 0 to 1. 1 bounces for ever. Default 0.7. */
  restitution?: number
}

export interface BounceMotion extends Motion {
  /** How many impacts there have been by `time`, in seconds. */
  impactsBy(time: number): number
  /** The time in seconds and the speed in units/s of an impact, counted from 0. */
  impact(index: number): { time: number; speed: number }
}

const OPTIONS: OptionNames<BounceOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  gravity: true,
  restitution: true,
}

/** Falls from `from` onto a floor at `to`, on either side of it, and bounces to rest. */
export function bounce(options: BounceOptions): BounceMotion {
  warnOfUnknownOptions('bounce', options, OPTIONS)
  const { from, to, velocity = 0, gravity = 980, restitution = 0.7 } = options
  checkTrip({ from, to, velocity })
  checkPositive('gravity', gravity)
  checkWithin('restitution', restitution, 0, 1)

  /** 1 or -1: the side of the floor that it is on. 0 if it lies there already. */
  const up = from === to ? Math.sign(velocity) : Math.sign(from - to)
  const landingSpeed = Math.sqrt(velocity ** 2 + 2 * gravity * Math.abs(from - to))
  const landing = (up * velocity + landingSpeed) / gravity
  const firstHop = (2 * landingSpeed * restitution) / gravity
  const loss = 1 - restitution
  const shrink = Math.log(restitution)

  function countHops(): number {
    if (up === 0) return 0
    if (loss === 0) return Infinity
    // There is no last hop in theory. Hop n is restitution²ⁿ as high as the drop: stop when unseen.
    return Math.floor(Math.log(PRECISION) / shrink / 2)
  }

  // The hops' times are a geometric series: `impact` sums it, and `impactsBy` inverts the sum.
  function impact(index: number): { time: number; speed: number } {
    const firstHops = loss === 0 || index === 0 ? index : -Math.expm1(index * shrink) / loss
    return { time: landing + firstHop * firstHops, speed: landingSpeed * restitution ** index }
  }

  const hops = countHops()
  const duration = impact(hops).time

  function impactsBy(time: number): number {
    if (up === 0 || time < landing) return 0
    if (time >= duration) return hops + 1
    const firstHops = (time - landing) / firstHop
    return 1 + Math.floor(loss === 0 ? firstHops : Math.log1p(-firstHops * loss) / shrink)
  }

  const motion = restingAt(from, to, duration, (time) => {
    const count = impactsBy(time)
    // Timed back from the next impact, the first fall and all the hops share one formula.
    const next = impact(count)
    const left = next.time - time
    return {
      value: to - from + up * left * (next.speed - (gravity * left) / 2),
      velocity: time === 0 ? velocity : up * (gravity * left - next.speed),
    }
  })
  return { ...motion, impact, impactsBy }
}
