import { useContext, useSyncExternalStore } from 'react'
import { SettingsContext } from './SettingsContext'

const query = (): MediaQueryList | undefined =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')

/** A browser keeps a list up to date, and making one in each render of each row is slow. */
let liveList: MediaQueryList | undefined

function isPreferred(): boolean {
  const list = liveList ?? query()
  // A test's stand-in may not be live.
  if (globalThis.MediaQueryList && list instanceof MediaQueryList) liveList = list
  return list?.matches ?? false
}

function subscribe(onChange: () => void): () => void {
  const list = query()
  list?.addEventListener('change', onChange)
  return () => list?.removeEventListener('change', onChange)
}

/** Whether to skip animation: the provider's setting, or else the user's, kept up to date. */
export function useReducedMotion(): boolean {
  return useReducedMotionWhile(true)
}

const ignoreChanges = (): (() => void) => () => {}

/** The same, for what is mostly still: it asks the browser, and listens, only while `isMoving`. */
export function useReducedMotionWhile(isMoving: boolean): boolean {
  const system = useSyncExternalStore(
    isMoving ? subscribe : ignoreChanges,
    () => isMoving && isPreferred(),
    () => false,
  )
  return useContext(SettingsContext).reducedMotion ?? system
}
