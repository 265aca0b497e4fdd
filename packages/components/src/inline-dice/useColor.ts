import { useEffect, useSyncExternalStore } from 'react'

const subscribe = (): (() => void) => () => {}

/** The colour, unless the browser does not know it; then that is logged. A server trusts it. */
export function useColor(css: string | undefined): string | undefined {
  const isColor = useSyncExternalStore(
    subscribe,
    () => !css || (globalThis.CSS?.supports?.('color', css) ?? true),
    () => true,
  )
  useEffect(() => {
    if (!isColor) console.error(`Pipkit: "${css}" is not a CSS colour, so the default is used.`)
  }, [css, isColor])
  return (isColor && css) || undefined
}
