import { PipkitProvider, type PipkitProviderProps, useReducedMotion } from 'pipkit'
import type { ReactElement } from 'react'

function Notice(): ReactElement {
  return <p>Motion is {useReducedMotion() ? 'reduced' : 'in full'}.</p>
}

export function Preference(props: PipkitProviderProps): ReactElement {
  return (
    <PipkitProvider {...props}>
      <Notice />
    </PipkitProvider>
  )
}
