import type { Motion, MotionModel } from '@pipkit/physics-core'
import { checkNotNegative, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { type Driver, type Host, useDriver } from '../live/Host'
import type { LiveValue } from '../live/LiveValue'
import type { AnimatedControls, AnimatedOptions, MoveTiming } from './Animated'
import { advanceAll, type Channel, type Leg } from './Channel'
import type { Codec, Goal, InputRole } from './Codec'

export interface AnimatorOptions<T> extends AnimatedOptions<T> {
  target: T
  /** What kind of value it is. */
  Codec: new () => Codec<T>
  /** How each of its numbers moves. */
  model: MotionModel
  /** The model is a function of the user's, and so has no settings to check. */
  isModelCustom?: boolean
  /** Takes the place of `model` for a part of a blend that leaves `leg` for `to` at `start`. */
  blendModel?: (leg: Leg, start: number, to: number) => Motion
}

interface AnimatorControls<T> extends AnimatedControls<T, unknown> {
  velocity(): T
}

/** The engine of `useSpring`, `useMotion` and `useSpringStyle`, which differ in codec and model. */
export function useAnimator<T>(options: AnimatorOptions<T>): LiveValue<T> & AnimatorControls<T> {
  return useDriver((host: Host<T, AnimatorOptions<T>>) => new Animator(host), options)
}

/** A goal, and when to set off for it, in seconds on the host's clock. */
interface Departure {
  goal: Goal
  start: number
}

/** A leg that is worked out, but not yet followed. */
interface Plan {
  channel: Channel
  leg: Leg
}

const readValue = (channel: Channel): number => channel.value

/** Splits a value into channels, and moves each by a formula of time. */
class Animator<T> implements Driver<T, AnimatorControls<T>> {
  readonly initial: T
  readonly controls: AnimatorControls<T> = {
    set: (target, timing) => this.#set(target, timing),
    jump: (value) => this.#jump(value),
    stop: () => this.#stop(),
    impulse: (velocity) => this.#impulse(velocity),
    velocity: () => this.#velocity(),
  }

  readonly #host: Host<T, AnimatorOptions<T>>
  readonly #codec: Codec<T>
  /** The target of the last render, as JSON. */
  #renderedTarget: string

  constructor(host: Host<T, AnimatorOptions<T>>) {
    const { Codec, model, isModelCustom, target, from } = host.options
    this.#host = host
    this.#codec = new Codec()
    // A trial run, so that a bad setting fails on mount and not at the first click.
    if (!isModelCustom) model({ from: 0, to: 1 })
    this.#place(target, 'wholeTarget')
    this.#place(from ?? target, 'from')
    this.#renderedTarget = JSON.stringify(from ?? target)
    this.initial = this.#codec.join(readValue)
  }

  frame(time: number): void {
    const isResting = this.#advance(time)
    this.#show()
    // Asked again, because a listener may just have set a new target.
    if (isResting && this.#advance(time)) this.#host.rest()
  }

  update(): void {
    const { target } = this.#host.options
    const json = JSON.stringify(target)
    // An unchanged target must not undo a `set`.
    if (json === this.#renderedTarget) return
    this.#renderedTarget = json
    const now = this.#host.now()
    const departures = this.#departuresFor(target, 'wholeTarget', now)
    if (departures.length > 0) this.#move(departures, now)
    // The target may have gained or lost keys, which have nothing to wait for.
    this.#host.attempt(() => {
      this.#advance(now)
      this.#show()
    })
  }

  freeze(): void {
    for (const channel of this.#codec.channels) channel.freeze()
  }

  #set(target: unknown, timing?: MoveTiming): Promise<boolean> {
    warnOfUnknownOptions('set', timing, { delay: true, stagger: true })
    const now = this.#host.now()
    return this.#move(this.#departuresFor(target, 'target', now, timing), now)
  }

  #jump(value: unknown): void {
    const now = this.#host.now()
    this.#place(value, 'target')
    this.#host.attempt(() => {
      // The keys that it leaves out carry on, as a new move.
      if (this.#advance(now)) this.#host.halt()
      else this.#host.beginMove()
      this.#show()
    })
  }

  #stop(): void {
    const now = this.#host.now()
    this.#host.attempt(() => {
      for (const channel of this.#codec.channels) channel.hold(channel.stateAt(now).value)
    })
    this.#host.halt()
    this.#show()
  }

  #impulse(velocity: unknown): void {
    const now = this.#host.now()
    const goals = this.#codec.split(velocity, 'impulse').filter(({ amount }) => amount !== 0)
    if (goals.length === 0) return
    this.#host.wake()
    this.#host.attempt(() => {
      const plans = goals.map((goal) => this.#planImpulse(goal, now))
      this.#follow(plans, now)
    })
  }

  #velocity(): T {
    const now = this.#host.now()
    const read = (): T => this.#codec.join((channel) => channel.stateAt(now).velocity, true)
    return this.#host.attempt(read) ?? this.#codec.join(() => 0, true)
  }

  /** One for each channel that has a new target. Bad input throws here, before the move changes. */
  #departuresFor(target: unknown, role: InputRole, now: number, timing?: MoveTiming): Departure[] {
    const delay = timing?.delay ?? this.#host.options.delay ?? 0
    const stagger = timing?.stagger ?? this.#host.options.stagger ?? 0
    checkNotNegative('delay', delay)
    checkNotNegative('stagger', stagger)
    return this.#codec
      .split(target, role)
      .filter(({ channel, amount }) => amount !== channel.target)
      .map((goal) => ({ goal, start: now + delay + stagger * goal.order }))
  }

  #move(departures: Departure[], now: number): Promise<boolean> {
    const rested = this.#host.beginMove()
    if (departures.length === 0) return rested
    this.#host.attempt(() => {
      const plans = departures.map(({ goal, start }) => this.#planMove(goal, start))
      this.#follow(plans, now)
    })
    return rested
  }

  #planMove({ channel, amount: to, isPartOfBlend }: Goal, start: number): Plan {
    const { model, blendModel } = this.#host.options
    const span = channel.spanTo(to)
    const { value: from, velocity } = channel.stateAt(start)
    const motion =
      isPartOfBlend && blendModel
        ? blendModel(channel.legAt(start), start, to)
        : model({ from, to, span, velocity })
    return { channel, leg: { start, to, span, motion } }
  }

  #planImpulse({ channel, amount }: Goal, start: number): Plan {
    const to = channel.target
    const span = channel.spanTo(to)
    const { value: from, velocity } = channel.stateAt(start)
    const motion = this.#host.options.model({ from, to, span, velocity: velocity + amount })
    return { channel, leg: { start, to, span, motion } }
  }

  #follow(plans: Plan[], now: number): void {
    for (const { channel, leg } of plans) channel.follow(leg, now)
    // The value is there at once, but rest waits for the frame: two targets in one frame rest once.
    if (this.#host.reducedMotion) {
      this.#advance(now)
      this.#show()
    }
  }

  #place(value: unknown, role: InputRole): void {
    for (const { channel, amount } of this.#codec.split(value, role)) channel.hold(amount)
  }

  #advance(time: number): boolean {
    return advanceAll(this.#codec.channels, time, this.#host.reducedMotion)
  }

  #show(): void {
    this.#host.show(this.#codec.join(readValue))
  }
}
