import { type OptionNames, warnOfUnknownOptions } from '../mistakes/unknownOptions'
import { type BounceMotion, type BounceOptions, bounce } from './bounce'
import { checkPositive } from './checks'
import type { Motion, Trip } from './Motion'
import { springOver } from './spring'
import { afterWindUp, coast, glide, type OpenTrip, thrust, type WindUpOptions } from './twinLaws'

export interface SpeedTwinOptions extends OpenTrip {
  /** The speed at which it sets off, in units/s. */
  speed?: number
}

export interface DragTwinOptions extends SpeedTwinOptions {
  /** Per second for easeOutQuad; per unit of distance for easeOutCubic. */
  drag?: number
}

export interface SpringTwinOptions extends Trip {
  /** Force per unit of stretch, in mass/s². */
  stiffness?: number
  /** Force per unit of speed, in mass/s. */
  damping?: number
  /** Default 1. */
  mass?: number
}

export interface AccelerationTwinOptions extends OpenTrip {
  /** Towards the target, in units/s². */
  acceleration?: number
}

export interface JerkTwinOptions extends OpenTrip {
  /** How fast the acceleration grows, in units/s³. */
  jerk?: number
}

/** The physical counterparts of twelve easing curves. Their defaults suit pixels and seconds. */
export interface Twins {
  /** Constant velocity: 300 px/s. */
  linear(options: SpeedTwinOptions): Motion
  /** Constant acceleration: 980 px/s². */
  easeInQuad(options: AccelerationTwinOptions): Motion
  /** Drag of 2 /s, in proportion to speed. It sets off at 400 px/s, or as its target needs. */
  easeOutQuad(options: DragTwinOptions): Motion
  /** A soft, critically damped spring: stiffness 25, damping 10. */
  easeInOutQuad(options: SpringTwinOptions): Motion
  /** Constant jerk: 120 px/s³. */
  easeInCubic(options: JerkTwinOptions): Motion
  /** Drag of 0.003 /px (less beyond 1000 px), in proportion to speed squared, from 500 px/s. */
  easeOutCubic(options: DragTwinOptions): Motion
  /** A critically damped spring: stiffness 50, damping 2√50. */
  easeInOutCubic(options: SpringTwinOptions): Motion
  /** Winds up at 220 px/s² for 0.12 s, then launches at 420 px/s². */
  easeInBack(options: AccelerationTwinOptions & WindUpOptions): Motion
  /** An under-damped spring: stiffness 80, damping 6. */
  easeOutBack(options: SpringTwinOptions): Motion
  /** Winds up at 180 px/s² for 0.1 s, then a spring: stiffness 90, damping 5. */
  easeInOutBack(options: SpringTwinOptions & WindUpOptions): Motion
  /** A lightly damped spring: stiffness 120, damping 2. */
  easeOutElastic(options: SpringTwinOptions): Motion
  /** Gravity of 980 px/s² and a floor with restitution 0.7. */
  easeOutBounce(options: BounceOptions): BounceMotion
}

/** The name of an easing that has a physical twin. */
export type TwinName = keyof Twins

const SPEED: OptionNames<SpeedTwinOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  speed: true,
}

const DRAG: OptionNames<DragTwinOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  speed: true,
  drag: true,
}

const ACCELERATION: OptionNames<AccelerationTwinOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  acceleration: true,
}

const JERK: OptionNames<JerkTwinOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  jerk: true,
}

const WOUND_ACCELERATION: OptionNames<AccelerationTwinOptions & WindUpOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  acceleration: true,
  windUp: true,
  windUpTime: true,
}

/** A twin's spring also takes the `precision` of any spring. */
type SpringOptions = SpringTwinOptions & { precision?: number }

const SPRING: OptionNames<SpringOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  stiffness: true,
  damping: true,
  mass: true,
  precision: true,
}

const WOUND_SPRING: OptionNames<SpringOptions & WindUpOptions> = {
  from: true,
  to: true,
  velocity: true,
  span: true,
  stiffness: true,
  damping: true,
  mass: true,
  precision: true,
  windUp: true,
  windUpTime: true,
}

function sprung(options: SpringTwinOptions, usualStiffness: number, usualDamping: number): Motion {
  const { stiffness = usualStiffness, damping = usualDamping } = options
  return springOver(options, { ...options, stiffness, damping })
}

function accelerated({ acceleration = 980, ...trip }: AccelerationTwinOptions): Motion {
  checkPositive('acceleration', acceleration)
  return thrust(trip, acceleration, 0)
}

/** Each twin is a `MotionModel`, and takes its constants as further options. */
export const twins: Readonly<Twins> = {
  // Nothing is called while this object is built, so that bundlers can drop it when it is unused.
  linear(options) {
    warnOfUnknownOptions('twins.linear', options, SPEED)
    const { speed = 300 } = options
    checkPositive('speed', speed)
    return glide(options, speed, 0)
  },
  easeInQuad(options) {
    warnOfUnknownOptions('twins.easeInQuad', options, ACCELERATION)
    return accelerated(options)
  },
  easeOutQuad(options) {
    warnOfUnknownOptions('twins.easeOutQuad', options, DRAG)
    const { speed = 400, drag = 2 } = options
    checkPositive('speed', speed)
    checkPositive('drag', drag)
    return coast(options, speed, drag)
  },
  easeInOutQuad(options) {
    warnOfUnknownOptions('twins.easeInOutQuad', options, SPRING)
    return sprung(options, 25, 10)
  },
  easeInCubic(options) {
    warnOfUnknownOptions('twins.easeInCubic', options, JERK)
    const { jerk = 120 } = options
    checkPositive('jerk', jerk)
    return thrust(options, 0, jerk)
  },
  easeOutCubic(options) {
    warnOfUnknownOptions('twins.easeOutCubic', options, DRAG)
    const { from, to = from, speed = 500, drag } = options
    checkPositive('speed', speed)
    checkPositive('drag', drag ?? 1)
    // The time grows as e^(drag·distance): at the usual drag, 3000 px would take 90 minutes.
    return glide(options, speed, drag ?? Math.min(0.003, 3 / Math.abs(to - from)))
  },
  easeInOutCubic(options) {
    warnOfUnknownOptions('twins.easeInOutCubic', options, SPRING)
    return sprung(options, 50, 2 * Math.sqrt(50))
  },
  easeInBack(options) {
    warnOfUnknownOptions('twins.easeInBack', options, WOUND_ACCELERATION)
    const { windUp = 220, windUpTime = 0.12, acceleration = 420, ...trip } = options
    return afterWindUp(trip, { windUp, windUpTime }, (start) =>
      accelerated({ ...trip, ...start, acceleration }),
    )
  },
  easeOutBack(options) {
    warnOfUnknownOptions('twins.easeOutBack', options, SPRING)
    return sprung(options, 80, 6)
  },
  easeInOutBack(options) {
    warnOfUnknownOptions('twins.easeInOutBack', options, WOUND_SPRING)
    const { windUp = 180, windUpTime = 0.1, ...trip } = options
    return afterWindUp(trip, { windUp, windUpTime }, (start) =>
      sprung({ ...trip, ...start }, 90, 5),
    )
  },
  easeOutElastic(options) {
    warnOfUnknownOptions('twins.easeOutElastic', options, SPRING)
    return sprung(options, 120, 2)
  },
  easeOutBounce: bounce,
}
