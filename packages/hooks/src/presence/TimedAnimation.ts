import type { Clock } from '@pipkit/physics-core'

/** Who keeps time: the browser, or a clock of the user's. */
export interface Timekeeping {
  clock: Clock
  /** The browser plays animations at this rate. If undefined, they stand still and follow `clock`. */
  playbackRate: number | undefined
}

/** Times are in seconds. */
interface AnimationPlan {
  keyframes: Keyframe[]
  easing: string
  duration: number
  delay?: number
  pseudoElement?: string
}

/** Browsers round an animation's time, so it may stop this many seconds short of its end. */
const ROUNDING = 0.001

/** One Web Animation and its age. It keeps time even if it has nothing to draw, as in jsdom. */
export class TimedAnimation {
  private readonly animation: Animation | undefined
  private readonly startedAt: number
  private readonly length: number

  constructor(element: Element, plan: AnimationPlan, clock: Clock) {
    const { keyframes, easing, duration, delay = 0, pseudoElement } = plan
    this.startedAt = clock.now()
    this.length = delay + duration
    if (keyframes.length === 0) return
    this.animation = element.animate?.(keyframes, {
      easing,
      duration: duration * 1000,
      delay: delay * 1000,
      fill: 'both',
      pseudoElement,
    })
  }

  /**
   * Seconds since it began. In real time the browser is asked: it counts from the first frame drawn,
   * so a slow render cannot eat the beginning of an entrance.
   */
  age({ clock, playbackRate }: Timekeeping): number {
    if (!this.animation || playbackRate === undefined) return clock.now() - this.startedAt
    const { currentTime } = this.animation
    // It has no time once other code has cancelled it.
    return currentTime === null ? Infinity : Number(currentTime) / 1000
  }

  isRunning(timekeeping: Timekeeping): boolean {
    return this.age(timekeeping) < this.length - ROUNDING
  }

  /** Gives the browser the rate to play at, or else the clock's moment to show. */
  sync(timekeeping: Timekeeping): void {
    const { animation } = this
    if (!animation) return
    const rate = timekeeping.playbackRate ?? 0
    if (animation.playbackRate !== rate) animation.playbackRate = rate
    if (timekeeping.playbackRate === undefined) animation.currentTime = this.age(timekeeping) * 1000
  }

  /** Left to itself, a new animation stands still until the next frame. This starts it now. */
  startAtOnce(): void {
    const { animation } = this
    if (animation?.timeline) animation.startTime = animation.timeline.currentTime
  }

  /** Measures the element as it would be without this animation. */
  measureWithout(measure: () => number): number {
    const effect = this.animation?.effect as KeyframeEffect | undefined
    if (!effect) return measure()
    const { target } = effect
    effect.target = null
    const size = measure()
    effect.target = target
    return size
  }

  cancel(): void {
    this.animation?.cancel()
  }
}
