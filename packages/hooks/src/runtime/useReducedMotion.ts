import { useContext, useSyncExternalStore } from 'react'
import { SettingsContext } from './SettingsContext'

const query = (): MediaQueryList | undefined =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')

function subscribe(onChange: () => void): () => void {
  const list = query()
  list?.addEventListener('change', onChange)
  return () => list?.removeEventListener('change', onChange)
}

/** Whether to skip animation: the provider's setting, or else the user's, kept up to date. */
export function useReducedMotion(): boolean {
  const system = useSyncExternalStore(
    subscribe,
    () => query()?.matches ?? false,
    () => false,
  )
  return useContext(SettingsContext).reducedMotion ?? system
}
