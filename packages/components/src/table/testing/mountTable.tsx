import { PipkitProvider } from '@pipkit/hooks'
import { createManualClock } from '@pipkit/physics-core'
import { act, render, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { DiceTable } from '../react/DiceTable'

export const patiently = (check) => waitFor(check, { timeout: 20_000 })

/** Lets time pass in one frame, and the promises that it settles run. */
export const advance = (clock, seconds) => act(async () => clock.advance(seconds))

/** Renders under StrictMode with a manual clock. */
export function renderOnClock(element, settings = {}) {
  const clock = createManualClock()
  const wrapper = ({ children }) => (
    <PipkitProvider clock={clock} {...settings}>
      {children}
    </PipkitProvider>
  )
  return { clock, ...render(element, { wrapper, reactStrictMode: true }) }
}

export function renderTable(props = {}, settings = {}) {
  const table = createRef()
  // Rich shaders are slow on an emulated GPU, so a test that is about them asks for them.
  const element = (changes) => <DiceTable ref={table} quality="low" {...props} {...changes} />
  const view = renderOnClock(element(), settings)
  const part = (name) => view.container.querySelector(`[data-pipkit=${name}]`)

  /** Starts an operation, and returns a holder for its promise. */
  async function start(operation) {
    const started = {}
    await act(async () => {
      started.promise = operation(table.current)
    })
    return started
  }

  /** Runs an operation to its end. */
  async function settle(operation = (handle) => handle.roll()) {
    const { promise } = await start(operation)
    promise.catch(() => {})
    // A large roll is simulated in slices before it asks for frames.
    await patiently(() => {
      if (part('table').dataset.state === 'rolling' && view.clock.idle)
        throw new Error('simulating')
    })
    await advance(view.clock, 60)
    return promise
  }

  return {
    ...view,
    table,
    part,
    start,
    settle,
    update: (changes) => view.rerender(element(changes)),
  }
}

/** Waits until the table in `container` draws with the given renderer, and returns its canvas. */
export const canvasOf = (container, renderer = 'webgl') =>
  patiently(() => {
    const canvas = container.querySelector(`canvas[data-renderer=${renderer}]`)
    if (!canvas) throw new Error(`No ${renderer} canvas yet`)
    return canvas
  })

export async function mountTable(props = {}, settings = {}) {
  const view = renderTable({ style: { width: 400 }, ...props }, settings)
  return {
    ...view,
    canvas: await canvasOf(view.container, props.renderer === 'canvas' ? 'canvas' : 'webgl'),
  }
}
