import { useState } from 'react'
import { useLatest } from './flight'

type Handler = (...given: unknown[]) => unknown

const isHandler = (name: string, value: unknown): value is Handler =>
  typeof value === 'function' && name.startsWith('on')

/**
 * The props, with each handler replaced by one that never changes and calls the latest. A handler
 * that is written in place then gives a memoised component no reason to render.
 */
export function useSteadyHandlers<Props extends object>(props: Props): Props {
  const latest = useLatest(props as Record<string, unknown>)
  const [handlers] = useState<Record<string, Handler>>({})
  const steady = { ...props } as Record<string, unknown>
  for (const name in steady) {
    if (!isHandler(name, steady[name])) continue
    handlers[name] ??= (...given) => {
      const handler = latest.current[name]
      return isHandler(name, handler) ? handler(...given) : undefined
    }
    steady[name] = handlers[name]
  }
  return steady as Props
}
