import { ResultHistogram, type ResultHistogramProps } from 'pipkit'
import { roll } from 'pipkit/core'
import { type ReactElement, useState } from 'react'

export function GrowingHistogram(props: ResultHistogramProps): ReactElement {
  const [added, setAdded] = useState<number[]>([])
  const add = (): void =>
    setAdded([...added, ...Array.from({ length: 25 }, () => roll('2d6').total)])
  return (
    <>
      <ResultHistogram {...props} results={[...props.results, ...added]} />
      <button type="button" onClick={add} style={{ marginTop: 16 }}>
        Roll 25 more
      </button>
    </>
  )
}
