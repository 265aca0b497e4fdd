import { PipkitProvider } from '@pipkit/hooks'
import { flushSync } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { ResultChips } from '../../results'
import { EasedMenu, EasedModal, EasedPanel } from '..'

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

const withSheets = (nonce) => (
  <PipkitProvider nonce={nonce}>
    <EasedMenu trigger="Actions" />
    <ResultChips results={[1]} />
    <EasedModal open>Modal</EasedModal>
  </PipkitProvider>
)

window.serverHtml = (nonce) => renderToString(withSheets(nonce))

/** Hydrates what is in `#app`, or renders there if it is empty. */
window.start = (nonce) => {
  const app = document.getElementById('app')
  if (app.firstChild) hydrateRoot(app, withSheets(nonce))
  else createRoot(app).render(withSheets(nonce))
}
