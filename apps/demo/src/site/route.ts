import { useSyncExternalStore } from 'react'

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange)
  return () => window.removeEventListener('hashchange', onChange)
}

/** The part of the address after `#/`, such as `tray?roll=…`. */
export function useRoute(): { path: string; query: URLSearchParams } {
  const hash = useSyncExternalStore(subscribe, () => window.location.hash)
  const [path, query] = hash.replace(/^#\/?/, '').split('?')
  return { path: path.replace(/\/$/, ''), query: new URLSearchParams(query) }
}

/** Changes the address, and leaves no step for the Back button. */
export function replaceRoute(path: string): void {
  window.location.replace(`#/${path}`)
}
