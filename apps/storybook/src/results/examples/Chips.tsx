import { ResultChips, type ResultChipsProps } from 'pipkit'
import type { ReactElement } from 'react'

export function Chips(props: ResultChipsProps): ReactElement {
  return <ResultChips {...props} />
}
