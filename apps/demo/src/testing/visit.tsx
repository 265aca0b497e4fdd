import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { PipkitProvider } from 'pipkit'
import { createManualClock } from 'pipkit/core'
import { StrictMode } from 'react'
import { beforeEach } from 'vitest'

// jsdom has no layout, and so none of these.
Element.prototype.scrollIntoView = () => {}
Element.prototype.setPointerCapture = () => {}
Element.prototype.hasPointerCapture = () => true

beforeEach(() => {
  localStorage.clear()
  window.history.replaceState(null, '', '#/')
})

/** Opens a page as a reload would: only the storage and the address are left of the last visit. */
export function visit(Page, { reducedMotion = true } = {}) {
  cleanup()
  const clock = createManualClock()
  render(
    <StrictMode>
      <PipkitProvider clock={clock} reducedMotion={reducedMotion}>
        <Page />
      </PipkitProvider>
    </StrictMode>,
  )
  return clock
}

/** Lets time pass in short steps, with the promises and renders that each one leads to. */
export async function pass(clock, seconds) {
  for (let tenths = 0; tenths < seconds * 10; tenths++) await act(async () => clock.play(0.1))
}

/** Found by its words. `getByRole` takes a second on a page of dice. */
export function button(name) {
  const found = [...document.querySelectorAll('button, [role^=menuitem]')].find(
    (element) => (element.getAttribute('aria-label') ?? element.textContent.trim()) === name,
  )
  if (!found) throw new Error(`There is no button “${name}”.`)
  return found
}

export const press = (name) => act(async () => fireEvent.click(button(name)))

export function fill(label, value) {
  fireEvent.change(screen.getByLabelText(label), { target: { value } })
}

export const stored = (name) => localStorage.getItem(`pipkit-demo:${name}`)
export const store = (name, text) => localStorage.setItem(`pipkit-demo:${name}`, text)
