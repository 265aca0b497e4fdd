import { type BounceMotion, bounce, type MotionState } from '@pipkit/physics-core'
import {
  checkFinite,
  checkNotNegative,
  checkWithin,
  type OptionNames,
  warnOfUnknownOptions,
} from '@pipkit/physics-core/internal'
import { type Driver, type Host, useDriver } from '../live/Host'
import type { LiveOptions, LiveStyle, LiveValue } from '../live/LiveValue'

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

interface BounceControls {
  /** Lets go from a height in px; by default `from`, or where it is. Resolves like `set`. */
  drop(height?: number): Promise<boolean>
  /** Adds upward speed, in px/s. Resolves like `set`. */
  kick(speed: number): Promise<boolean>
  /** Stays where it is now. */
  stop(): void
}

/** What `useBounce` returns. */
export interface Bouncing extends LiveValue<BounceState>, BounceControls {}

const OPTIONS: OptionNames<UseBounceOptions> = {
  from: true,
  gravity: true,
  restitution: true,
  squash: true,
  onBounce: true,
  style: true,
  onChange: true,
  onRest: true,
  reducedMotion: true,
}

const aboveFloor = ({ height, scaleX, scaleY }: BounceState): LiveStyle => ({
  transform: `translateY(${-height}px) scale(${scaleX}, ${scaleY})`,
  transformOrigin: 'bottom',
})

/**
 * Bounces an element on the place where the page has put it.
 *
 * @example
 * const coin = useBounce({ from: 120, squash: 0.3 })
 * return <button ref={coin.ref} onClick={() => coin.kick(500)} />
 */
export function useBounce(options: UseBounceOptions = {}): Bouncing {
  warnOfUnknownOptions('useBounce', options, OPTIONS)
  return useDriver(createBounceDriver, { ...options, style: options.style ?? aboveFloor })
}

const SQUASH_SECONDS = 0.16
/** In px/s: the landing after a fall of about 180 px. */
const FULL_SQUASH_SPEED = 600
const MOST_SQUASH = 0.9
/** A perfect bounce owes a call for every hop of a stall, however long; only the last are made. */
const MOST_IMPACTS_A_FRAME = 64

/** One drop or kick, until it rests. */
interface BouncePath {
  motion: BounceMotion
  start: number
  /** How many of its impacts `onBounce` has been told of. */
  reported: number
}

const atHeight = (height: number, scaleY = 1): BounceState => ({
  height,
  // Keeps the area.
  scaleX: 1 / scaleY,
  scaleY,
})

/** How much of the full squash is left from the latest impact, 0 to 1. */
function squashAt(motion: BounceMotion, time: number): number {
  const count = motion.impactsBy(time)
  if (count === 0) return 0
  const impact = motion.impact(count - 1)
  const left = Math.max(1 - (time - impact.time) / SQUASH_SECONDS, 0)
  return Math.min(impact.speed / FULL_SQUASH_SPEED, 1) * left ** 2
}

function createBounceDriver(
  host: Host<BounceState, UseBounceOptions>,
): Driver<BounceState, BounceControls> {
  /** The height when no path is under way. */
  let held = host.options.from ?? 0
  let path: BouncePath | undefined
  let dropsOnMount = held > 0
  checkNotNegative('from', held)
  // A trial run, so that a bad setting fails on mount.
  fall(held, 0)

  function fall(from: number, velocity: number): BounceMotion {
    const { gravity, restitution, squash = 0 } = host.options
    checkWithin('squash', squash, 0, MOST_SQUASH)
    // The floor holds against a downward kick; `bounce` would let it through, to the other side.
    const allowed = from === 0 ? Math.max(velocity, 0) : velocity
    return bounce({ from, to: 0, velocity: allowed, gravity, restitution })
  }

  function current(): MotionState {
    if (!path) return { value: held, velocity: 0 }
    const { value, velocity } = path.motion.at(host.now() - path.start)
    return { value: Math.max(value, 0), velocity }
  }

  function launch(from: number, velocity: number): Promise<boolean> {
    path = { motion: fall(from, velocity), start: host.now(), reported: 0 }
    const rested = host.beginMove()
    host.show(atHeight(host.reducedMotion ? 0 : from))
    return rested
  }

  /** Shows a path and reports its impacts. Says whether it is over. */
  function fly(flying: BouncePath, time: number): boolean {
    if (host.reducedMotion) {
      host.show(atHeight(0))
      return true
    }
    const { motion } = flying
    const squash = (host.options.squash ?? 0) * squashAt(motion, time)
    host.show(atHeight(Math.max(motion.at(time).value, 0), 1 - squash))

    const count = motion.impactsBy(time)
    flying.reported = Math.max(flying.reported, count - MOST_IMPACTS_A_FRAME)
    while (path === flying && flying.reported < count) {
      const { speed } = motion.impact(flying.reported)
      flying.reported++
      host.tell(host.options.onBounce, speed)
    }
    return time >= motion.duration && squash === 0
  }

  return {
    initial: atHeight(held),
    update() {
      if (dropsOnMount) launch(held, 0)
      dropsOnMount = false
    },
    freeze() {
      held = host.handle.get().height
      path = undefined
    },
    frame(now) {
      const flying = path
      if (!flying) return
      const isOver = fly(flying, now - flying.start)
      // A callback may have kicked or stopped it, which ends this path.
      if (!isOver || path !== flying) return
      path = undefined
      held = 0
      host.rest()
    },
    controls: {
      drop(height = host.options.from ?? current().value) {
        checkNotNegative('height', height)
        return launch(height, 0)
      },
      kick(speed) {
        checkFinite('speed', speed)
        const { value, velocity } = current()
        return launch(value, velocity + speed)
      },
      stop() {
        held = host.reducedMotion ? 0 : current().value
        path = undefined
        host.halt()
        host.show(atHeight(held))
      },
    },
  }
}
