import { createManualClock } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { PipkitProvider } from '../runtime'
import { usePresence } from '.'

function setUp(options = {}) {
  const clock = createManualClock()
  const view = { clock }
  function Toast({ open, attached = true }) {
    view.presence = usePresence(open, options)
    return view.presence.isPresent && attached && <p {...view.presence.props} />
  }
  const page = ({ timeScale, ...props }) => (
    <PipkitProvider clock={clock} timeScale={timeScale ?? 1}>
      <Toast {...props} />
    </PipkitProvider>
  )
  const { rerender, container } = render(page({ open: true }))
  return Object.assign(view, {
    set: (props) => rerender(page(props)),
    advance: (seconds) => act(() => clock.advance(seconds)),
    html: () => container.innerHTML,
  })
}

const steady = { motion: { curve: 'linear', duration: 1 } }

test('the element stays, inert, until its exit is over', () => {
  const onExited = vi.fn(() => view.html())
  const view = setUp({ ...steady, onExited })
  view.set({ open: false })
  view.advance(0.9)
  expect(view.html()).toMatch(/^<p data-state="closed" inert="(inert)?"><\/p>$/)
  view.advance(0.1)
  expect(onExited.mock.results).toMatchObject([{ value: '' }])
})

test("an exit follows the provider's time scale", () => {
  const view = setUp(steady)
  view.set({ open: false, timeScale: 0.5 })
  view.advance(1.9)
  expect(view.presence.isPresent).toBe(true)
  view.advance(0.1)
  expect(view.presence.isPresent).toBe(false)
})

test('an exit that is turned back never reports itself', () => {
  const calls = []
  const view = setUp({ onEntered: () => calls.push('in'), onExited: () => calls.push('out') })
  view.set({ open: false })
  view.advance(0.05)
  view.set({ open: true })
  view.advance(5)
  expect([view.html(), calls]).toEqual(['<p data-state="open"></p>', ['in']])
})

test('an exit ends when its element is taken away', () => {
  const view = setUp(steady)
  view.set({ open: false })
  view.set({ open: false, attached: false })
  expect([view.presence.isPresent, view.clock.idle]).toEqual([false, true])
})

test('hold catches it in flight and keeps it there; release hands on a velocity', () => {
  const view = setUp({ motion: { stiffness: 1, damping: 2 } })
  view.set({ open: false })
  view.advance(1)
  // Critically damped from rest: (1 + t)·e^−t.
  expect(view.presence.hold()).toBeCloseTo(2 / Math.E)
  view.presence.hold(0.5)
  view.advance(60)
  view.presence.release(-0.5)
  view.advance(1)
  expect(view.presence.hold()).toBeCloseTo(0.5 / Math.E)
})
