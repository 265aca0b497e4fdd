import { PipkitProvider } from '@pipkit/hooks'
import { createManualClock } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { Profiler, StrictMode } from 'react'

/** Renders in StrictMode on a manual clock, and counts React's commits. */
export function renderOnClock(ui, settings = {}) {
  const clock = createManualClock()
  const counts = { commits: 0, subscriptions: 0 }
  const counted = {
    now: clock.now,
    subscribe(onFrame) {
      counts.subscriptions++
      return clock.subscribe(onFrame)
    },
  }
  const wrapper = ({ children }) => (
    <StrictMode>
      <PipkitProvider clock={counted} {...settings}>
        <Profiler id="test" onRender={() => counts.commits++}>
          {children}
        </Profiler>
      </PipkitProvider>
    </StrictMode>
  )
  const play = (seconds) => act(async () => clock.play(seconds, 30))
  return { ...render(ui, { wrapper }), clock, counts, play }
}
