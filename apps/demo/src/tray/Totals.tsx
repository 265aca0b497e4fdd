import { ResultHistogram } from 'pipkit'
import { roll } from 'pipkit/core'
import { type ReactElement, useMemo, useState } from 'react'
import { BATCH } from './history'
import { oddsOf } from './oddsOf'

interface TotalsProps {
  notation: string
  totals: readonly number[]
  onBatch(totals: number[]): void
}

/** How often each total of one notation has come up. */
export function Totals({ notation, totals, onBatch }: TotalsProps): ReactElement {
  const [error, setError] = useState<{ notation: string; message: string }>()
  const odds = useMemo(() => oddsOf(notation), [notation])

  function addBatch(): void {
    try {
      onBatch(Array.from({ length: BATCH }, () => roll(notation).total))
      setError(undefined)
    } catch (cause) {
      // A notation that worked once can still fail, as when it divides by a die that shows 0.
      setError({ notation, message: (cause as Error).message })
    }
  }

  return (
    <section className="card stack" aria-label="Totals">
      <div className="row spread">
        <h2 className="totals-title">
          Totals of <code>{notation}</code>
        </h2>
        <button type="button" className="button" onClick={addBatch}>
          Add {BATCH} rolls
        </button>
      </div>
      {error?.notation === notation && (
        <p className="fault small" role="alert">
          {error.message}
        </p>
      )}
      <ResultHistogram className="totals-chart" results={totals} expected={odds} />
    </section>
  )
}
