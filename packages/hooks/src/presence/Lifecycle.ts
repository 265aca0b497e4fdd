import { callSafely } from '@pipkit/physics-core/internal'
import { ElementMotion, type Subject } from './ElementMotion'
import type { PresenceOptions } from './PresenceOptions'
import { CLOSED, OPEN } from './planMotion'

/** `vanished` is the moment between the end of an exit and React's removing the element. */
type LifecycleState = 'closed' | 'entering' | 'open' | 'leaving' | 'vanished'

/**
 * - `show`, `hide`: a render asks for it to be open, or closed
 * - `arrive`: its motion has ended
 * - `remove`: React has unmounted or hidden the element
 */
type LifecycleEvent = 'show' | 'hide' | 'arrive' | 'remove'

/** An event that a state does not list leaves it as it is. */
const TRANSITIONS: Record<LifecycleState, Partial<Record<LifecycleEvent, LifecycleState>>> = {
  closed: { show: 'entering' },
  entering: { hide: 'leaving', arrive: 'open' },
  open: { hide: 'leaving' },
  leaving: { show: 'entering', arrive: 'vanished', remove: 'closed' },
  vanished: { show: 'entering', remove: 'closed' },
}

/** What React has just committed. */
interface Commit extends Omit<Subject, 'element'> {
  open: boolean
  isPresent: boolean
  element: HTMLElement | null
}

/** Takes one element from closed to open and back: it decides when to move, and whom to tell. */
export class Lifecycle {
  private state: LifecycleState
  private options: PresenceOptions = {}
  private readonly motion: ElementMotion
  private readonly onVanished: () => void

  constructor(state: 'closed' | 'open', onVanished: () => void) {
    this.state = state
    this.onVanished = onVanished
    this.motion = new ElementMotion(this.target, () => this.onArrive())
  }

  /** Called after every render. */
  update({ open, isPresent, element, ...settings }: Commit): void {
    const hadElement = this.motion.hasElement
    this.options = settings.options
    this.motion.attach(element ? { element, ...settings } : undefined)
    const hasTurned = this.send(open ? 'show' : 'hide')
    if (!isPresent) {
      this.motion.clear()
      this.send('remove')
    } else if (!hasTurned && !hadElement && this.isUnderWay) {
      this.move()
    }
  }

  /** Takes the animations off the element. The next `update` carries on from where they were. */
  readonly suspend = (): void => {
    this.motion.detach(this.isUnderWay ? this.motion.current().value : this.target)
  }

  /** A gesture moves the element without changing its state, so nobody is called back for it. */
  readonly hold = (progress: number = this.motion.current().value): number => {
    this.motion.holdAt(progress)
    return progress
  }

  readonly release = (velocity = 0): void => {
    this.move(velocity)
  }

  private get target(): number {
    return this.state === 'entering' || this.state === 'open' ? OPEN : CLOSED
  }

  private get isUnderWay(): boolean {
    return this.state === 'entering' || this.state === 'leaving'
  }

  /** Returns whether the event changed the state. */
  private send(event: LifecycleEvent): boolean {
    const next = TRANSITIONS[this.state][event]
    if (!next) return false
    this.state = next
    switch (next) {
      case 'entering':
      case 'leaving':
        this.move()
        break
      case 'open':
        callSafely(this.options.onEntered)
        break
      case 'vanished':
        this.onVanished()
        break
      case 'closed':
        callSafely(this.options.onExited)
        break
    }
    return true
  }

  private move(velocity?: number): void {
    this.motion.moveTo(this.target, velocity)
    // An entrance waits for its element, which may come late through a portal. An exit does not.
    if (!this.motion.hasElement && this.target === CLOSED) this.send('arrive')
  }

  private onArrive(): void {
    // An exit keeps its last frame until React has removed the element, or it would flash back.
    if (this.target === OPEN) this.motion.clear()
    this.send('arrive')
  }
}
