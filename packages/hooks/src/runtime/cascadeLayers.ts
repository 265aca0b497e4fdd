/**
 * A sheet that this DOM can parse. Every supported browser has cascade layers, but jsdom 25 rejects
 * the whole of a sheet that uses one. There each layer becomes a plain block.
 */
export function withSupportedLayers(css: string): string {
  const isServer = typeof document === 'undefined'
  if (isServer || typeof CSSLayerBlockRule !== 'undefined') return css
  return css.replace(/@layer [^;{]*;/g, '').replace(/@layer [^{]*/g, '@media all ')
}
