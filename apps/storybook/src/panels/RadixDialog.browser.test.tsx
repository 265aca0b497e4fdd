import { act, render, screen } from '@testing-library/react'
import { PipkitProvider } from 'pipkit'
import { createManualClock } from 'pipkit/core'
import { StrictMode } from 'react'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { RadixDialog } from './examples/RadixDialog'

const CSS = `
  .veil { position: fixed; inset: 0 }
  .centred { position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%) }
`
const dialog = () => document.querySelector('[role=dialog]')

test('usePresence animates a Radix dialog in, and keeps it through its exit', async () => {
  const clock = createManualClock()
  render(
    <PipkitProvider clock={clock}>
      <style>{CSS}</style>
      <RadixDialog />
    </PipkitProvider>,
    { wrapper: StrictMode },
  )
  await act(() => userEvent.click(screen.getByText('Open')))
  expect(dialog().getAnimations()).toHaveLength(1)
  expect(getComputedStyle(dialog()).opacity).toBe('0')
  const { x, width } = dialog().getBoundingClientRect()
  expect(x + width / 2).toBeCloseTo(innerWidth / 2, 0)
  act(() => clock.finish())

  await act(() => userEvent.keyboard('{Escape}'))
  act(() => clock.advance(0.08))
  expect(dialog().inert).toBe(true)
  expect(getComputedStyle(dialog()).opacity).toMatch(/^0\.\d/)
  act(() => clock.finish())
  expect([dialog(), document.querySelector('.veil')]).toEqual([null, null])
  await expect.poll(() => document.activeElement.textContent, { timeout: 30_000 }).toBe('Open')
  expect(getComputedStyle(document.body).pointerEvents).toBe('auto')
})
