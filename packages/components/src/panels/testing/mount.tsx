import { PipkitProvider } from '@pipkit/hooks'
import { createManualClock } from '@pipkit/physics-core'
import { StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { onTestFinished } from 'vitest'

/** Renders under StrictMode with a manual clock, and without `act`, so that real input behaves. */
export function mount(ui, { parent = document.body, ...settings } = {}) {
  const clock = createManualClock()
  const container = parent.appendChild(document.createElement('div'))
  const root = createRoot(container)
  const show = (next, changes = {}) =>
    flushSync(() =>
      root.render(
        <StrictMode>
          <PipkitProvider clock={clock} {...settings} {...changes}>
            {next}
          </PipkitProvider>
        </StrictMode>,
      ),
    )
  onTestFinished(() => {
    root.unmount()
    container.remove()
  })
  show(ui)
  return {
    clock,
    container,
    show,
    advance: (seconds) => flushSync(() => clock.advance(seconds)),
    finish: () => flushSync(() => clock.finish()),
  }
}
