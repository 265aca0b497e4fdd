import type { MotionModel, MotionState } from '@pipkit/physics-core'
import { checkNumber } from '../../runtime/checkNumber'
import type { Actor, Stage } from '../live/createStage'
import type { AnimatedControls, AnimatedOptions, Timing } from './Animated'
import type { Codec, Use } from './Codec'
import { heldAt, type Leg, lastLeg, stateAt, type Track } from './Track'

export interface AnimatorOptions<T> extends AnimatedOptions<T> {
  target: T
  model: MotionModel
  createCodec(): Codec<T>
}

export interface AnimatorControls<T> extends AnimatedControls<T, unknown> {
  velocity(): T
}

/** With a nanosecond to spare: 0.6 − 0.1 is a hair under 0.5, which must not cost a frame. */
const isOver = (leg: Leg, time: number): boolean => time - leg.start + 1e-9 >= leg.motion.duration

/** Moves each number of a value along its own closed-form track. */
export function createAnimator<T>(
  stage: Stage<T, AnimatorOptions<T>>,
): Actor<T, AnimatorControls<T>> {
  const { createCodec, model, target, from } = stage.options
  const codec = createCodec()
  const tracks = new Map<string, Track>()
  const read = (what: keyof MotionState, time = stage.now()): T =>
    codec.join(tracks, (track) => stateAt(track, time)[what])
  /** A plain number's last leg. With a thousand springs, most of a frame is looking it up. */
  let solo: Leg | false | undefined

  function show(time?: number, soon?: boolean): void {
    const value = read('value', time)
    solo = typeof value === 'number' && lastLeg(tracks.get('') as Track)
    stage.show(value, soon)
  }

  /** Holds every track that has finished, and says whether all have. */
  function settle(time: number): boolean {
    let resting = true
    for (const [key, track] of tracks) {
      const leg = lastLeg(track)
      if (stage.reduced) tracks.set(key, heldAt(leg.to))
      else if (isOver(leg, time)) tracks.set(key, heldAt(leg.motion.at(leg.motion.duration).value))
      else resting = false
    }
    return resting
  }

  /** Plans the new legs, and says how many there are. */
  function redirect(input: unknown, use: Use, timing?: Timing): number {
    const wait = (name: keyof Timing): number =>
      checkNumber(name, timing?.[name] ?? stage.options[name] ?? 0, 0)
    const delay = wait('delay')
    const stagger = wait('stagger')
    const now = stage.now()
    const kick = use === 'impulse'
    // All are planned before any is used, so that an error leaves the old motion running.
    const planned = new Map<string, Track>()
    for (const [key, amount, order] of codec.split(input, tracks, use)) {
      const track = tracks.get(key) as Track
      const last = lastLeg(track)
      if (amount === (kick ? 0 : last.to)) continue
      const start = kick ? now : now + delay + stagger * order
      const to = kick ? last.to : amount
      const span = Math.max(last.span, Math.abs(to - last.to))
      const { value, velocity } = stateAt(track, start)
      const motion = stage.options.model({
        from: value,
        to,
        span,
        velocity: velocity + (kick ? amount : 0),
      })
      const kept = track.filter((leg, at) => leg.start < start && !(track[at + 1]?.start < now))
      planned.set(key, [...kept, { start, to, span, motion }])
    }
    for (const [key, track] of planned) tracks.set(key, track)
    solo = false
    // The value is there at once, but rest waits for the frame: two targets in one rest once.
    if (planned.size && stage.reduced && settle(now)) show()
    return planned.size
  }

  function place(input: unknown, use: Use): void {
    for (const [key, value] of codec.split(input, tracks, use)) tracks.set(key, heldAt(value))
  }

  // A trial run, so that a bad setting fails on mount and not at the first click.
  model({ from: 0, to: 1 })
  place(target, 'whole')
  place(from ?? target, 'from')
  let followed = JSON.stringify(from ?? target)

  return {
    initial: read('value'),
    frame(time) {
      if (solo && !stage.reduced && solo.start <= time && !isOver(solo, time))
        return stage.show(solo.motion.at(time - solo.start).value as T, true)
      const resting = settle(time)
      show(time, !resting)
      // Asked again, because a listener may just have set a new target.
      if (resting && settle(time)) stage.end(true)
    },
    update() {
      const latest = JSON.stringify(stage.options.target)
      // An unchanged target must not undo a `set`.
      if (latest === followed) return
      followed = latest
      if (redirect(stage.options.target, 'whole')) stage.begin()
      // The target may have gained or lost keys, which have nothing to wait for.
      show()
    },
    controls: {
      velocity: () => read('velocity'),
      set(target, timing) {
        redirect(target, 'target', timing)
        return stage.begin()
      },
      impulse(velocity) {
        if (redirect(velocity, 'impulse')) stage.wake()
      },
      jump(value) {
        place(value, 'target')
        if (settle(stage.now())) stage.end(false)
        else stage.begin()
        show()
      },
      stop() {
        const now = stage.now()
        for (const [key, track] of tracks) tracks.set(key, heldAt(stateAt(track, now).value))
        stage.end(false)
        show()
      },
    },
  }
}
