import { type BounceMotion, bounce } from '@pipkit/physics-core'
import { checkNumber } from '../../runtime/checkNumber'
import type { Actor, Stage } from '../live/createStage'
import type { LiveOptions } from '../live/LiveValue'

export interface BounceState {
  /** Above the floor, in px. */
  height: number
  /** 1 unless it is squashed. */
  scaleX: number
  scaleY: number
}

export interface UseBounceOptions extends LiveOptions<BounceState> {
  /** Drops from this height on mount, in px. Default 0: it starts on the floor. */
  from?: number
  /** In px/s². Default 980. */
  gravity?: number
  /** The share of its speed that each impact leaves, 0 to 1. 1 bounces for ever. Default 0.7. */
  restitution?: number
  /** The share of its height that the hardest impacts squash away, 0 to 0.9. Default 0. */
  squash?: number
  /** Called for each impact with its exact speed in px/s, whatever the frame rate. */
  onBounce?: (speed: number) => void
}

export interface BounceControls {
  /** Lets go from a height in px; by default `from`, or where it is. Resolves like `set`. */
  drop(height?: number): Promise<boolean>
  /** Adds upward speed, in px/s. Resolves like `set`. */
  kick(speed: number): Promise<boolean>
  /** Stays where it is now. */
  stop(): void
}

const SQUASH_SECONDS = 0.16
/** In px/s: the landing after a fall of about 180 px. */
const FULL_SQUASH_SPEED = 600
const MOST_SQUASH = 0.9
/** A perfect bounce owes a call for every hop of a stall, however long; only the last are made. */
const MOST_IMPACTS_A_FRAME = 64

export function createBouncer(
  stage: Stage<BounceState, UseBounceOptions>,
): Actor<BounceState, BounceControls> {
  const atHeight = (height: number, scaleY = 1): BounceState => ({
    height,
    // Keeps the area.
    scaleX: 1 / scaleY,
    scaleY,
  })

  function fall(from: number, velocity: number): BounceMotion {
    const { gravity, restitution, squash = 0 } = stage.options
    if (checkNumber('squash', squash, 0) > MOST_SQUASH) {
      throw new RangeError(`squash must be ${MOST_SQUASH} or less; got ${squash}`)
    }
    // The floor holds against a downward kick; `bounce` would let it through, to the other side.
    return bounce({
      from,
      to: 0,
      velocity: from ? velocity : Math.max(velocity, 0),
      gravity,
      restitution,
    })
  }

  /** The height when no flight is under way. */
  let held = checkNumber('from', stage.options.from ?? 0, 0)
  let flight: { motion: BounceMotion; start: number; reported: number } | undefined
  let dropsOnMount = held > 0
  // A trial run, so that a bad setting fails on mount.
  fall(held, 0)

  function current(): { value: number; velocity: number } {
    const state = flight?.motion.at(stage.now() - flight.start) ?? { value: held, velocity: 0 }
    return { ...state, value: Math.max(state.value, 0) }
  }

  function launch(from: number, velocity: number): Promise<boolean> {
    flight = { motion: fall(from, velocity), start: stage.now(), reported: 0 }
    const rested = stage.begin()
    stage.show(atHeight(stage.reduced ? 0 : from))
    return rested
  }

  function squashAt(motion: BounceMotion, time: number): number {
    const count = motion.impactsBy(time)
    if (count === 0) return 0
    const impact = motion.impact(count - 1)
    const left = Math.max(1 - (time - impact.time) / SQUASH_SECONDS, 0)
    return (stage.options.squash ?? 0) * Math.min(impact.speed / FULL_SQUASH_SPEED, 1) * left ** 2
  }

  return {
    initial: atHeight(held),
    update() {
      if (dropsOnMount) launch(held, 0)
      dropsOnMount = false
    },
    frame(now) {
      const flying = flight
      if (!flying) return
      const { motion } = flying
      const time = now - flying.start
      const squash = stage.reduced ? 0 : squashAt(motion, time)
      stage.show(atHeight(stage.reduced ? 0 : Math.max(motion.at(time).value, 0), 1 - squash))

      const count = stage.reduced ? 0 : motion.impactsBy(time)
      flying.reported = Math.max(flying.reported, count - MOST_IMPACTS_A_FRAME)
      // A callback may kick or stop it, which ends this flight.
      while (flight === flying && flying.reported < count) {
        const { speed } = motion.impact(flying.reported++)
        stage.options.onBounce?.(speed)
      }
      if (flight === flying && (stage.reduced || (time >= motion.duration && squash === 0))) {
        flight = undefined
        held = 0
        stage.end(true)
      }
    },
    controls: {
      drop: (height = stage.options.from ?? current().value) =>
        launch(checkNumber('height', height, 0), 0),
      kick(speed) {
        const { value, velocity } = current()
        return launch(value, velocity + checkNumber('speed', speed))
      },
      stop() {
        held = stage.reduced ? 0 : current().value
        flight = undefined
        stage.end(false)
        stage.show(atHeight(held))
      },
    },
  }
}
