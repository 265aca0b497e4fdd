export { ResultChips, type ResultChipsProps } from './ResultChips'
export { ResultHistogram, type ResultHistogramProps } from './ResultHistogram'
export type { RollOrTotal } from './results'
