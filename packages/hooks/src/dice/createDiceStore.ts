import { DiceError, parseRoll, type Roll } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'
import type { DiceActions, DiceController, DiceState, ThrowOptions } from './DiceController'
import { RollQueue } from './RollQueue'
import { createRequests, type DiceSettings } from './requests'

export interface DiceStore {
  actions: DiceActions & Pick<DiceController, 'connect'>
  initialState: DiceState
  getState(): DiceState
  subscribe(onChange: () => void): () => void
  setSettings(settings: DiceSettings): void
  /** See `RollQueue.expectRepeats`. */
  expectRepeats(): void
  /** Starts reporting results; the returned function stops that and settles what is waiting. */
  mount(): () => void
}

const DEFAULT_HISTORY_LIMIT = 100

const EMPTY: DiceState = {
  status: 'idle',
  result: null,
  current: null,
  history: [],
  held: [],
  error: null,
}

function startingState(initialRoll?: Roll | null): DiceState {
  if (!initialRoll) return EMPTY
  try {
    const result = parseRoll(initialRoll)
    return { ...EMPTY, status: 'settled', result, current: result }
  } catch (error) {
    return { ...EMPTY, error: error as Error }
  }
}

/** `onClick={dice.roll}` passes an event, which is no set of options. */
function unlessEvent(options: ThrowOptions | undefined): ThrowOptions | undefined {
  const isEvent = typeof options === 'object' && options !== null && 'target' in options
  return isEvent ? undefined : options
}

/** The state of a set of dice and the operations on it, with no React and no renderer. */
export function createDiceStore(initialSettings: DiceSettings): DiceStore {
  const listeners = new Set<() => void>()
  let settings = initialSettings
  let state = startingState(settings.initialRoll)
  let isMounted = false

  const requests = createRequests(() => settings)
  const queue = new RollQueue({ getState: () => state, update, settle, report })

  function update(changes: Partial<DiceState>): void {
    state = { ...state, ...changes }
    for (const listener of [...listeners]) listener()
  }

  function settle(result: Roll): void {
    const { historyLimit = DEFAULT_HISTORY_LIMIT, onResult } = settings
    const history = historyLimit >= 1 ? [...state.history, result].slice(-historyLimit) : []
    update({ status: 'settled', result, history })
    if (!isMounted) return
    callSafely(onResult, result)
    for (const view of queue.views) callSafely(view.onResult, result)
  }

  function report(error: Error): boolean {
    // Once unmounted there is nobody to tell, and nobody to catch the error either.
    if (!isMounted) return true
    const handlers = [settings.onError, ...queue.views.map((view) => view.onError)]
    for (const handler of handlers) callSafely(handler, error)
    return handlers.some(Boolean)
  }

  function checkIndices(indices: readonly number[]): void {
    const count = state.current?.dice.length ?? 0
    for (const index of indices) {
      if (Number.isInteger(index) && index >= 0 && index < count) continue
      throw new DiceError('operation', `There is no die ${index}: the table has ${count}.`)
    }
  }

  function hold(...indices: number[]): void {
    checkIndices(indices)
    const held = new Set([...state.held, ...indices])
    update({ held: [...held].sort((a, b) => a - b) })
  }

  function release(...indices: number[]): void {
    checkIndices(indices)
    const released = indices.length > 0 ? indices : state.held
    update({ held: state.held.filter((index) => !released.includes(index)) })
  }

  function clear(): void {
    queue.abandon()
    requests.cancelLateValues()
    update({ ...EMPTY, history: state.history })
    queue.showAtRest(null)
  }

  const actions: DiceStore['actions'] = {
    roll(first: string | ThrowOptions = settings.notation, options?: ThrowOptions) {
      if (typeof first === 'object' && first !== null) {
        return queue.add(requests.roll(settings.notation, unlessEvent(first)))
      }
      return queue.add(requests.roll(first, options))
    },
    play: (json) => queue.add(requests.play(json)),
    reroll: (options) => queue.add(requests.reroll(unlessEvent(options))),
    add: (notation, options) => queue.add(requests.add(notation, options)),
    remove: (...indices) => queue.add(requests.remove(indices)),
    hold,
    release,
    toggle(index) {
      if (state.held.includes(index)) release(index)
      else hold(index)
    },
    clear,
    reset() {
      clear()
      requests.restartSeeds()
      update({ history: [] })
    },
    connect: (view) => queue.connect(view),
  }

  return {
    actions,
    initialState: state,
    getState: () => state,
    subscribe(onChange) {
      listeners.add(onChange)
      return () => {
        listeners.delete(onChange)
      }
    },
    setSettings(latest) {
      settings = latest
    },
    expectRepeats: () => queue.expectRepeats(),
    mount() {
      isMounted = true
      return () => {
        isMounted = false
        // Hot reloading mounts again straight away.
        queueMicrotask(() => {
          if (!isMounted) queue.abandon()
        })
      }
    },
  }
}
