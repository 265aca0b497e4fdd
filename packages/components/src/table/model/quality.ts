/** How richly a table is drawn in WebGL. */
export type TableQuality = 'auto' | 'low' | 'medium' | 'high'

export const QUALITIES: Record<TableQuality, true> = {
  auto: true,
  low: true,
  medium: true,
  high: true,
}
