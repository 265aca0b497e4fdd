/** How richly a table is drawn in WebGL. */
export type TableQuality = 'auto' | 'low' | 'medium' | 'high'

export const QUALITIES: Record<TableQuality, true> = {
  auto: true,
  low: true,
  medium: true,
  high: true,
}

export interface QualitySettings {
  asked: TableQuality
  /** False on a clock of the user's own, where the picture may depend on its time and nothing else. */
  isRealTime: boolean
}
