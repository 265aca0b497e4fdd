import { reportUncaught } from '@pipkit/physics-core/internal'
import { useCallback, useRef } from 'react'

/**
 * A user's function that words or colours something, with `usual` standing in if there is none or
 * it throws. Only its first error is reported: it is called for every die, and on every render.
 */
export function useFallback<Arguments extends unknown[], Result>(
  own: ((...values: Arguments) => Result) | undefined,
  usual: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  const hasFailed = useRef(false)
  return useCallback(
    (...values) => {
      try {
        return (own ?? usual)(...values)
      } catch (error) {
        // On a server an uncaught error ends the process. The browser will meet the same one.
        if (!hasFailed.current && typeof window !== 'undefined') {
          // Whoever hears of it may set state, which cannot be done while React renders.
          queueMicrotask(() => reportUncaught(error))
        }
        hasFailed.current = true
        return usual(...values)
      }
    },
    [own, usual],
  )
}
