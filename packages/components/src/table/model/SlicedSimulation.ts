import type { Roll, SimulateOptions, Trajectory } from '@pipkit/physics-core'
import type { Simulator } from '@pipkit/physics-core/internal'

interface Outcomes {
  onReady(trajectory: Trajectory): void
  onError(error: unknown): void
}

/** Up to this many dice take a few milliseconds, and are simulated there and then. */
const FEW_DICE = 20
/** Larger rolls are simulated this many milliseconds at a time, so that input is never blocked. */
const SLICE_MS = 7

/** A reroll is simulated among the dice of the rolls before it, so those count too. */
const countDice = (roll?: Roll): number =>
  roll ? roll.dice.length + countDice(roll.throw.previous) : 0

/** A hidden tab has no input to block, and may wait a minute for each timer. */
const isTabHidden = (): boolean => globalThis.document?.hidden === true

/** Works out a roll's trajectory without a long task. */
export class SlicedSimulation {
  private readonly steps: Generator<void, Trajectory>
  private readonly isSmall: boolean
  private timer?: ReturnType<typeof setTimeout>

  constructor(roll: Roll, options: SimulateOptions, simulator: Simulator) {
    this.steps = simulator.simulateInSteps(roll, options)
    this.isSmall = countDice(roll) <= FEW_DICE
  }

  /** True between the slices of a large roll. */
  get isRunning(): boolean {
    return this.timer !== undefined
  }

  /** A small roll is ready before this returns. */
  run(outcomes: Outcomes): void {
    this.timer = undefined
    let trajectory: Trajectory | undefined
    try {
      trajectory = this.workFor(this.isSmall || isTabHidden() ? Infinity : SLICE_MS)
    } catch (error) {
      outcomes.onError(error)
      return
    }
    if (trajectory) outcomes.onReady(trajectory)
    else this.timer = setTimeout(() => this.run(outcomes))
  }

  cancel(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }

  private workFor(milliseconds: number): Trajectory | undefined {
    const until = performance.now() + milliseconds
    let step = this.steps.next()
    while (!step.done && performance.now() < until) step = this.steps.next()
    return step.done ? step.value : undefined
  }
}
