import { type BounceMotion, type BounceOptions, bounce } from './bounce'
import { checkPositive } from './checks'
import type { Motion, Trip } from './Motion'
import { spring } from './spring'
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

function sprung(options: SpringTwinOptions, usualStiffness: number, usualDamping: number): Motion {
  const { stiffness = usualStiffness, damping = usualDamping } = options
  return spring({ ...options, stiffness, damping })
}

function accelerated({ acceleration = 980, ...trip }: AccelerationTwinOptions): Motion {
  checkPositive('acceleration', acceleration)
  return thrust(trip, acceleration, 0)
}

/** Each twin is a `MotionModel`, and takes its constants as further options. */
export const twins: Readonly<Twins> = {
  // Nothing is called while this object is built, so that bundlers can drop it when it is unused.
  linear({ speed = 300, ...trip }) {
    checkPositive('speed', speed)
    return glide(trip, speed, 0)
  },
  easeInQuad: accelerated,
  easeOutQuad({ speed = 400, drag = 2, ...trip }) {
    checkPositive('speed', speed)
    checkPositive('drag', drag)
    return coast(trip, speed, drag)
  },
  easeInOutQuad: (trip) => sprung(trip, 25, 10),
  easeInCubic({ jerk = 120, ...trip }) {
    checkPositive('jerk', jerk)
    return thrust(trip, 0, jerk)
  },
  easeOutCubic({ speed = 500, drag, ...trip }) {
    // The time grows as e^(drag·distance): at the usual drag, 3000 px would take 90 minutes.
    const distance = Math.abs((trip.to ?? trip.from) - trip.from)
    checkPositive('speed', speed)
    checkPositive('drag', drag ?? 1)
    return glide(trip, speed, drag ?? Math.min(0.003, 3 / distance))
  },
  easeInOutCubic: (trip) => sprung(trip, 50, 2 * Math.sqrt(50)),
  easeInBack: ({ windUp = 220, windUpTime = 0.12, acceleration = 420, ...trip }) =>
    afterWindUp(trip, { windUp, windUpTime }, (start) =>
      accelerated({ ...trip, ...start, acceleration }),
    ),
  easeOutBack: (trip) => sprung(trip, 80, 6),
  easeInOutBack: ({ windUp = 180, windUpTime = 0.1, ...trip }) =>
    afterWindUp(trip, { windUp, windUpTime }, (start) => sprung({ ...trip, ...start }, 90, 5)),
  easeOutElastic: (trip) => sprung(trip, 120, 2),
  easeOutBounce: bounce,
}
