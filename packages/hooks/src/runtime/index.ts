export { PipkitProvider, type PipkitProviderProps } from './PipkitProvider'
export { useClock } from './SettingsContext'
export { useReducedMotion } from './useReducedMotion'
