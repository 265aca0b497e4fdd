import { PipkitProvider } from 'pipkit'
import { createManualClock, type ManualClock } from 'pipkit/core'
import { createRoot } from 'react-dom/client'
import { Inventory } from './Inventory'
import { Themes, Throw } from './tables'

declare global {
  interface Window {
    clock: ManualClock
  }
}

const SUBJECTS = { throw: <Throw />, panels: <Inventory />, themes: <Themes /> }
const subject = location.hash.slice(1) as keyof typeof SUBJECTS

window.clock = createManualClock()
createRoot(document.getElementById('root') as HTMLElement).render(
  <PipkitProvider clock={window.clock}>{SUBJECTS[subject]}</PipkitProvider>,
)
