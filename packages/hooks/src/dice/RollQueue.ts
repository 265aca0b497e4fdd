import type { Roll } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'
import type { DiceState, DiceView } from './DiceController'
import { RollPacer } from './RollPacer'
import { asksTheSame, cancelledError, type Lying, markHandled, type RollRequest } from './requests'

/** The store, as its queue sees it. */
export interface QueueHost {
  getState(): DiceState
  update(changes: Partial<DiceState>): void
  settle(roll: Roll): void
  /** Returns whether anybody was told. */
  report(error: Error): boolean
}

/** A request and its promise. It waits, is made, is shown, and then finishes or fails. */
interface Job {
  request: RollRequest
  promise: Promise<Roll>
  resolve(roll: Roll): void
  reject(error: unknown): void
  /** Set once its roll is made and on its way to the table. */
  showing?: {
    roll: Roll
    /** To be put back if a view refuses the roll. */
    heldBefore: readonly number[]
  }
}

interface Arrival {
  /** The roll follows straight on another's result, which views may leave on show for a moment. */
  queued: boolean
}

function createJob(request: RollRequest): Job {
  let resolve!: Job['resolve']
  let reject!: Job['reject']
  const promise = new Promise<Roll>((onRoll, onError) => {
    resolve = onRoll
    reject = onError
  })
  return { request, promise, resolve, reject }
}

/** Dice that stay on the table stay held, also when the reroll was made on a server. */
function stillHeld(roll: Roll, before: Lying): number[] {
  const followsOn = roll.throw.previous?.throw.seed === before.roll?.throw.seed
  if (!followsOn) return []
  return [...roll.dice.keys()].filter((index) => {
    const { from } = roll.dice[index]
    return from !== undefined && before.held.includes(from)
  })
}

/** A promise of values may be rejected with anything. */
function toError(cause: unknown): Error {
  if (cause instanceof Error) return cause
  return new Error(typeof cause === 'string' ? cause : 'The values did not arrive.', { cause })
}

/** Runs rolls one after another: makes each, has the views show it, and settles its promise. */
export class RollQueue {
  private active?: Job
  private waiting: Job[] = []
  /** Jobs whose promise a repeated call would share: see `expectRepeats`. */
  private repeatable: Job[] = []

  private readonly connected = new Set<DiceView>()
  /** The views that have yet to finish showing the active job's roll. */
  private readonly animating = new Set<DiceView>()
  /** The views that disconnected since the last microtask. */
  private readonly justLeft = new Set<DiceView>()

  private readonly pacer = new RollPacer({
    isRolling: () => this.active !== undefined,
    resume: () => this.startNext({ queued: true }),
  })

  constructor(private readonly host: QueueHost) {}

  /** A copy, so that views may connect and leave while it is gone through. */
  get views(): DiceView[] {
    return [...this.connected]
  }

  add(request: RollRequest): Promise<Roll> {
    const repeated = this.repeatable.find((job) => asksTheSame(job.request, request))
    if (repeated) {
      this.repeatable = this.repeatable.filter((job) => job !== repeated)
      return repeated.promise
    }
    const job = createJob(request)
    this.waiting.push(job)
    this.startNext({ queued: false })
    return job.promise
  }

  /**
   * StrictMode tears effects down and at once runs them again. Until the next microtask, a call
   * that repeats an unsettled one shares its promise, so that one effect makes one roll.
   */
  expectRepeats(): void {
    this.repeatable = this.unsettledJobs()
    queueMicrotask(() => {
      this.repeatable = []
    })
  }

  connect(view: DiceView): () => void {
    // Only StrictMode and Suspense bring the very same view straight back.
    if (this.justLeft.has(view)) this.expectRepeats()
    this.connected.add(view)
    callSafely(() => view.show(this.host.getState().result))
    if (this.active) this.animate(view, this.active, { queued: false })
    return () => {
      this.connected.delete(view)
      this.animating.delete(view)
      this.justLeft.add(view)
      queueMicrotask(() => this.justLeft.delete(view))
      if (this.active) this.finishSoon(this.active)
    }
  }

  showAtRest(roll: Roll | null): void {
    for (const view of this.views) callSafely(() => view.show(roll))
  }

  /** Settles every promise at once, without showing or reporting anything. */
  abandon(): void {
    const { active, waiting } = this
    this.retireActive()
    this.waiting = []
    this.repeatable = []

    if (active) {
      markHandled(active.promise)
      if (active.showing) active.resolve(active.showing.roll)
      else active.reject(cancelledError())
    }

    const { current, held } = this.host.getState()
    let lying: Lying = { roll: current, held }
    for (const job of waiting) {
      markHandled(job.promise)
      try {
        const made = job.request.make(lying)
        if (made instanceof Promise) {
          markHandled(made)
          job.reject(cancelledError())
        } else {
          lying = { roll: made, held: stillHeld(made, lying) }
          job.resolve(made)
        }
      } catch (error) {
        job.reject(error)
      }
    }
  }

  private unsettledJobs(): Job[] {
    return this.active ? [this.active, ...this.waiting] : [...this.waiting]
  }

  private lying(): Lying {
    const { result, held } = this.host.getState()
    return { roll: result, held }
  }

  private startNext(arrival: Arrival): void {
    const [job] = this.waiting
    if (this.active || !job || !this.pacer.tryStart()) return
    this.waiting.shift()
    this.active = job
    try {
      const made = job.request.make(this.lying())
      this.host.update({ status: 'rolling', error: null })
      if (made instanceof Promise) {
        made
          .then((roll) => this.show(job, roll, { queued: false }))
          .catch((error) => this.fail(job, error))
      } else {
        this.show(job, made, arrival)
      }
    } catch (error) {
      // Callbacks never run inside the call that asked for the roll.
      queueMicrotask(() => this.fail(job, error))
    }
  }

  private show(job: Job, roll: Roll, arrival: Arrival): void {
    if (this.active !== job) return
    const before = this.lying()
    job.showing = { roll, heldBefore: before.held }
    this.host.update({ current: roll, held: stillHeld(roll, before) })
    for (const view of this.views) this.animate(view, job, arrival)
    this.finishSoon(job)
  }

  /** Has a view animate the job's roll, if that has been made. */
  private animate(view: DiceView, job: Job, { queued }: Arrival): void {
    // An earlier view may have cleared the table, or taken this one away.
    if (!job.showing || this.active !== job || !this.connected.has(view)) return
    const { roll } = job.showing
    let hasReturned = false
    const done = (error?: unknown): void => {
      if (!hasReturned) {
        // As in `startNext`, callbacks wait until the call is over.
        queueMicrotask(() => done(error))
        return
      }
      if (this.active !== job || !this.animating.has(view)) return
      this.animating.delete(view)
      if (error) this.fail(job, error)
      else this.finishIfShown(job)
    }
    this.animating.add(view)
    // A view that throws is not waited for, and the roll stands.
    if (!callSafely(() => view.animate(roll, done, queued))) done()
    hasReturned = true
  }

  private finishSoon(job: Job): void {
    queueMicrotask(() => this.finishIfShown(job))
  }

  private finishIfShown(job: Job): void {
    if (this.active !== job || !job.showing || this.animating.size > 0) return
    this.retireActive()
    job.resolve(job.showing.roll)
    this.host.settle(job.showing.roll)
    this.startNext({ queued: true })
  }

  private fail(job: Job, cause: unknown): void {
    if (this.active !== job) return
    this.retireActive()
    const error = toError(cause)
    const { result, held } = this.host.getState()
    this.host.update({
      status: result ? 'settled' : 'idle',
      current: result,
      held: job.showing?.heldBefore ?? held,
      error,
    })
    if (job.showing) this.showAtRest(result)
    job.reject(error)

    // An error that was handled, or stays on show, need not be caught a second time.
    const isLast = this.unsettledJobs().length === 0
    const staysOnShow = isLast && this.views.some((view) => view.showsErrors)
    const wasReported = this.host.report(error)
    if (wasReported || staysOnShow) markHandled(job.promise)
    this.startNext({ queued: false })
  }

  private retireActive(): void {
    this.active = undefined
    this.animating.clear()
  }
}
