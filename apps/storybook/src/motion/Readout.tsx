import { type LiveValue, useLiveValue } from 'pipkit'
import type { ReactNode } from 'react'

interface ReadoutProps<T> {
  of: LiveValue<T>
  show: (value: T) => string
}

/** Live text. Only this component renders as the value changes. */
export function Readout<T>({ of, show }: ReadoutProps<T>): ReactNode {
  return useLiveValue(of, show)
}
