import { useSyncExternalStore } from 'react'

const neverChanges = () => (): void => {}

/** True on the server, and in the render that hydrates its HTML. */
export function useIsHydrating(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  )
}
