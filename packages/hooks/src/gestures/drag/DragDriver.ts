import type { Motion, MotionModel, Vector2 } from '@pipkit/physics-core'
import { callSafely, checkFinite } from '@pipkit/physics-core/internal'
import { advanceAll, Channel } from '../../values/animator/Channel'
import type { Driver, Host } from '../../values/live/Host'
import { AXES, type Axis, byAxis, plus, ZERO } from '../pointer/space'
import { afterStep, type KeyStep } from './arrowKeys'
import {
  DEFAULT_COAST_SECONDS,
  DEFAULT_RUBBER_BAND,
  type DragRelease,
  type DragSettings,
  snapPointsOf,
} from './DragOptions'
import { clamp, giveAt, type Limits, rangesOf, stretch, unstretch } from './limits'
import { coastWithin, keptWithin, nearestTo } from './throws'

export interface DragDriverOptions extends DragSettings {
  spring: MotionModel
}

/** A drag that is under way. */
interface Hold {
  /** Where the pointer had pulled it to when it had not travelled at all. */
  origin: Vector2
  /** Where it goes back to if the drag is cancelled. */
  home: Vector2
  limits: Record<Axis, Limits>
}

/** The offset of a dragged element: where a pointer holds it, and how it moves once it is let go. */
export class DragDriver implements Driver<Vector2, { driver: DragDriver }> {
  readonly initial = ZERO
  readonly controls = { driver: this }

  readonly #host: Host<Vector2, DragDriverOptions>
  readonly #channels = byAxis(() => new Channel(0))
  #hold: Hold | undefined

  constructor(host: Host<Vector2, DragDriverOptions>) {
    this.#host = host
    // A trial run, so that a bad spring fails on mount and not at the first throw.
    host.options.spring({ from: 0, to: 1 })
  }

  get settings(): DragSettings {
    return this.#host.options
  }

  frame(time: number): void {
    const isResting = this.#advance(time)
    this.#show()
    // Asked again, because a listener may just have set a new target.
    if (isResting && this.#advance(time)) this.#host.rest()
  }

  update(): void {}

  freeze(): void {
    for (const axis of AXES) this.#channels[axis].freeze()
  }

  /** In px/s. It is 0 while a pointer holds it. */
  velocity(): Vector2 {
    return byAxis((axis) => this.#channels[axis].stateAt(this.#host.now()).velocity)
  }

  set(target: Partial<Vector2>): Promise<boolean> {
    checkOffset('target', target)
    return this.#springTo(filledIn(target, this.#target()))
  }

  jump(position: Partial<Vector2>): void {
    checkOffset('position', position)
    this.#host.halt()
    this.#place(filledIn(position, this.#position()))
  }

  shift(offset: Partial<Vector2>): void {
    checkOffset('shift', offset)
    const by = filledIn(offset, ZERO)
    const from = plus(this.#position(), by)
    const hold = this.#hold
    if (!hold) {
      this.#springTo(this.#target(), from)
      this.#advance(this.#host.now())
      this.#show()
      return
    }
    hold.origin = plus(hold.origin, by)
    hold.home = plus(hold.home, by)
    // An element's edges stay where they are in the page, but offsets move with the place.
    if (this.settings.bounds && 'current' in this.settings.bounds) {
      hold.limits = byAxis((axis) => {
        const { min, max, rubberBand } = hold.limits[axis]
        return { min: min + by[axis], max: max + by[axis], rubberBand }
      })
    }
    this.#place(from)
  }

  grab(element: HTMLElement | undefined): void {
    const limits = this.#limitsOf(element)
    const position = this.#position()
    const origin = byAxis((axis) => unstretch(position[axis], limits[axis]))
    this.#hold = { origin, home: this.#target(), limits }
    this.jump(position)
    callSafely(this.settings.onGrab)
  }

  follow(travel: Vector2): void {
    if (!this.#hold) return
    const { origin, limits } = this.#hold
    this.#place(byAxis((axis) => stretch(origin[axis] + travel[axis], limits[axis])))
  }

  /** Throws it, with as much of the pointer's velocity as it had. */
  release(pointerVelocity: Vector2): void {
    if (!this.#hold) return
    const { limits } = this.#hold
    this.#hold = undefined
    const { spring, coast = DEFAULT_COAST_SECONDS } = this.#host.options
    const position = this.#position()
    const velocity = byAxis((axis) =>
      this.#movesAlong(axis) ? pointerVelocity[axis] * giveAt(position[axis], limits[axis]) : 0,
    )
    const landing = byAxis((axis) => position[axis] + velocity[axis] * coast)
    const snapPoint = nearestTo(landing, this.#snapPoints(limits))
    // Under reduced motion a flick still picks a snap point, but with none it stays where it is.
    const glide = this.#host.reducedMotion ? 0 : coast
    const end = this.#host.reducedMotion ? position : landing
    const target = snapPoint ?? byAxis((axis) => clamp(end[axis], limits[axis]))

    this.#move(target, (axis) => {
      const start = { from: position[axis], velocity: velocity[axis] }
      const motion = snapPoint
        ? spring({ ...start, to: snapPoint[axis] })
        : coastWithin({ ...start, coast: glide, limits: limits[axis], spring })
      return keptWithin(motion, limits[axis])
    })
    this.#report({ position, velocity, cause: 'pointer' })
  }

  cancel(): void {
    if (!this.#hold) return
    const { home } = this.#hold
    this.#hold = undefined
    const position = this.#position()
    this.#springTo(home)
    this.#report({ position, velocity: ZERO, cause: 'cancel' })
  }

  step(step: KeyStep, element: HTMLElement | undefined): void {
    const limits = this.#limitsOf(element)
    const from = this.#target()
    const asked = afterStep(from, step, this.#snapPoints(limits))
    const to = byAxis((axis) => clamp(asked[axis], limits[axis]))
    if (!Number.isFinite(to[step.axis]) || to[step.axis] === from[step.axis]) return
    const start = { position: this.#position(), velocity: this.velocity() }
    this.#springTo(to)
    this.#report({ ...start, cause: 'keyboard' })
  }

  /** Brings it back inside bounds that have changed. */
  keepInBounds(element: HTMLElement | undefined): void {
    const limits = this.#limitsOf(element)
    if (this.#hold) {
      this.#hold.limits = limits
      return
    }
    const target = this.#target()
    const inside = byAxis((axis) => clamp(target[axis], limits[axis]))
    // Measured bounds are rounded, so a fraction of a pixel is not worth a move.
    if (Math.hypot(inside.x - target.x, inside.y - target.y) >= 1) this.#springTo(inside)
  }

  #movesAlong(axis: Axis): boolean {
    return (this.settings.axis ?? axis) === axis
  }

  #limitsOf(element: HTMLElement | undefined): Record<Axis, Limits> {
    const { bounds, rubberBand = DEFAULT_RUBBER_BAND } = this.settings
    const ranges = rangesOf(bounds, element, this.#host.handle.get())
    const position = this.#position()
    return byAxis((axis) =>
      this.#movesAlong(axis)
        ? { ...ranges[axis], rubberBand }
        : { min: position[axis], max: position[axis], rubberBand: 0 },
    )
  }

  /** Kept within the limits. If the user's function throws, that is reported and there are none. */
  #snapPoints(limits: Record<Axis, Limits>): Vector2[] {
    const points = this.#host.attempt(() => snapPointsOf(this.settings)) ?? []
    return points.map((point) => byAxis((axis) => clamp(point[axis] ?? 0, limits[axis])))
  }

  #report(release: Omit<DragRelease, 'target'>): void {
    callSafely(this.settings.onRelease, { ...release, target: this.#target() })
  }

  #springTo(to: Vector2, from = this.#position()): Promise<boolean> {
    const { spring } = this.#host.options
    const velocity = this.velocity()
    return this.#move(to, (axis) =>
      spring({ from: from[axis], to: to[axis], velocity: velocity[axis] }),
    )
  }

  #move(target: Vector2, plan: (axis: Axis) => Motion): Promise<boolean> {
    const rested = this.#host.beginMove()
    const start = this.#host.now()
    this.#host.attempt(() => {
      for (const axis of AXES) {
        this.#channels[axis].follow({ start, to: target[axis], span: 0, motion: plan(axis) }, start)
      }
    })
    return rested
  }

  #place(position: Vector2): void {
    for (const axis of AXES) this.#channels[axis].hold(position[axis])
    this.#show()
  }

  #advance(time: number): boolean {
    return advanceAll(Object.values(this.#channels), time, this.#host.reducedMotion)
  }

  #position(): Vector2 {
    return byAxis((axis) => this.#channels[axis].stateAt(this.#host.now()).value)
  }

  #target(): Vector2 {
    return byAxis((axis) => this.#channels[axis].target)
  }

  #show(): void {
    this.#host.show(byAxis((axis) => this.#channels[axis].value))
  }
}

const filledIn = (given: Partial<Vector2>, rest: Vector2): Vector2 =>
  byAxis((axis) => given[axis] ?? rest[axis])

function checkOffset(name: string, offset: Partial<Vector2>): void {
  if (typeof offset !== 'object' || offset === null) {
    throw new TypeError(`${name} must have x, y or both, such as { x: 0 }; got ${offset}`)
  }
  for (const axis of AXES) checkFinite(`${name}.${axis}`, offset[axis] ?? 0)
}
