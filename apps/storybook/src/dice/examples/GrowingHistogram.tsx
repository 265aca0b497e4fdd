import { ResultHistogram, type ResultHistogramProps } from 'pipkit'
import { roll } from 'pipkit/core'
import { type ReactElement, useState } from 'react'

export function GrowingHistogram(props: ResultHistogramProps): ReactElement {
  const [added, setAdded] = useState<number[]>([])

  function rollMore(): void {
    const totals = Array.from({ length: 25 }, () => roll('2d6').total)
    setAdded([...added, ...totals])
  }

  return (
    <>
      <ResultHistogram {...props} results={[...props.results, ...added]} />
      <button type="button" onClick={rollMore} style={{ marginTop: 16 }}>
        Roll 25 more
      </button>
    </>
  )
}
