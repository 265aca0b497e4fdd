/** What a browser, a worker or jsdom has, and Node does not. */
interface Surroundings {
  reportError?(error: unknown): void
  dispatchEvent?(event: object): boolean
  ErrorEvent?: new (type: string, details: object) => object
}

declare const console: { error(error: unknown): void }
declare function queueMicrotask(task: () => void): void

/**
 * Reports an error as if nobody had caught it, and carries on. It reaches the console, `error`
 * listeners on the window and so the app's monitoring, and it fails a test run.
 */
export function reportUncaught(error: unknown): void {
  const surroundings = globalThis as Surroundings
  if (surroundings.reportError) {
    surroundings.reportError(error)
  } else if (surroundings.dispatchEvent && surroundings.ErrorEvent) {
    // jsdom has the event, but not the function that sends it.
    const message = error instanceof Error ? error.message : 'A callback threw'
    const event = new surroundings.ErrorEvent('error', { error, message, cancelable: true })
    const isUnhandled = surroundings.dispatchEvent(event)
    if (isUnhandled) console.error(error)
  } else {
    queueMicrotask(() => {
      throw error
    })
  }
}

/**
 * Calls a user's function, if there is one, and reports what it throws. Returns false if it threw:
 * whatever would call it again on the next frame must then stop, so that it is reported once.
 */
export function callSafely<Arguments extends unknown[]>(
  callback: ((...values: Arguments) => unknown) | undefined,
  ...values: Arguments
): boolean {
  try {
    callback?.(...values)
    return true
  } catch (error) {
    reportUncaught(error)
    return false
  }
}
