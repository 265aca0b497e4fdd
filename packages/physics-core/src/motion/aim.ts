import type { Easing } from './easing/Easing'
import { type EasingName, easings } from './easing/easings'
import type { Motion, MotionModel, Trip } from './Motion'
import { type SpringSettings, spring } from './spring'
import { tween } from './tween'
import { pacedTwin } from './twins/pacedTwin'
import { type TwinName, twins } from './twins/twins'

/**
 * Every way to say how something moves. Durations are in seconds.
 * - `'easeOutBack'`: the physical twin if the name has one, or else the curve
 * - `{ twin: 'easeOutBack', duration }` or `{ curve: 'easeOutBack', duration }`
 * - a spring: `{ stiffness, damping }` or `{ duration, bounce }`
 * - a function from a trip to a `Motion`, or a `Motion` whose shape is used as a curve
 */
export type MotionSpec =
  | EasingName
  | { twin: TwinName; duration?: number }
  | { curve: EasingName | Easing; duration?: number }
  | SpringSettings
  | MotionModel
  | Motion

function known<Name extends string>(kind: string, table: object, name: Name): Name {
  if (Object.hasOwn(table, name)) return name
  throw new RangeError(`${kind} must be one of ${Object.keys(table).join(', ')}; got "${name}"`)
}

/**
 * The motion that takes a value and its velocity to a target in the manner of `spec`.
 * `duration`, in seconds, paces a spec that does not set its own pace.
 */
export function aim(spec: MotionSpec, trip: Trip, duration = 0.5): Motion {
  if (typeof spec === 'function') return spec(trip)
  if (typeof spec !== 'object' || !spec) {
    const curve = known('motion', easings, spec)
    return aim(curve in twins ? { twin: curve as TwinName } : { curve }, trip, duration)
  }
  const seconds = spec.duration ?? duration
  if ('twin' in spec) return pacedTwin(known('twin', twins, spec.twin), trip, seconds)
  if ('curve' in spec) {
    const { curve } = spec
    const easing = typeof curve === 'function' ? curve : easings[known('curve', easings, curve)]
    return tween({ ...trip, duration: seconds, easing })
  }
  if ('at' in spec) {
    const moved = (time: number): number => spec.at(time * seconds).value - spec.at(0).value
    return tween({ ...trip, duration: seconds, easing: (time) => moved(time) / moved(1) })
  }
  const byFeel = (spec.stiffness ?? spec.damping) === undefined
  return spring({ ...spec, ...trip, ...(byFeel && { duration: seconds }) } as Trip & SpringSettings)
}
