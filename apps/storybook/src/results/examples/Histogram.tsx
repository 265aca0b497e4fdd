import { ResultHistogram, type ResultHistogramProps } from 'pipkit'
import type { ReactElement } from 'react'

export function Histogram(props: ResultHistogramProps): ReactElement {
  return <ResultHistogram {...props} />
}
