import {
  type Roll,
  type SimulateOptions,
  simulateInSteps,
  type Trajectory,
} from '@pipkit/physics-core'

/** Up to this many dice take a few milliseconds, and are simulated there and then. */
const FEW_DICE = 20
/** Larger rolls are simulated this many milliseconds at a time, so that input is never blocked. */
const SLICE_MS = 7

const countDice = (roll?: Roll): number =>
  roll ? roll.dice.length + countDice(roll.throw.previous) : 0

/** Simulates a roll without a long task. Returns a function that cancels it. */
export function simulateSoon(
  roll: Roll,
  options: SimulateOptions,
  onReady: (trajectory: Trajectory) => void,
  onError: (error: unknown) => void,
): () => void {
  const steps = simulateInSteps(roll, options)
  const isSmall = countDice(roll) <= FEW_DICE
  let timer: ReturnType<typeof setTimeout> | undefined

  function work(): void {
    // A hidden tab has no input to block, and may wait a minute for each timer.
    const until = isSmall || document.hidden ? Infinity : performance.now() + SLICE_MS
    let step: ReturnType<typeof steps.next>
    try {
      do step = steps.next()
      while (!step.done && performance.now() < until)
    } catch (error) {
      onError(error)
      return
    }
    if (step.done) onReady(step.value)
    else timer = setTimeout(work)
  }

  work()
  return () => clearTimeout(timer)
}
