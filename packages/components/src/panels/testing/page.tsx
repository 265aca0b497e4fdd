import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { EasedModal, EasedPanel } from '..'

const root = createRoot(document.body.appendChild(document.createElement('div')))

/** What `wholeBrowser.test.ts` drives. Each run of this script is a separate copy of Pipkit. */
window.show = ({ modal = false, drawer, panel = false, effect }) =>
  flushSync(() =>
    root.render(
      <main style={{ height: 3000 }}>
        <header style={{ position: 'fixed', top: 0, right: 0 }}>Fixed</header>
        <EasedPanel open={panel} effect={effect} duration={30}>
          Panel
        </EasedPanel>
        <EasedModal open={modal} drawer={drawer} duration={30} exitDuration={30}>
          Modal
        </EasedModal>
      </main>,
    ),
  )
