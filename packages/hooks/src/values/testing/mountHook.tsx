import { createManualClock } from '@pipkit/physics-core'
import { act, render } from '@testing-library/react'
import { StrictMode } from 'react'
import { PipkitProvider } from '../../runtime'

/** Mounts a hook in StrictMode on a manual clock, with its ref on an element. */
export function mountHook(useHook, initialProps = {}, initialSettings = {}) {
  const clock = createManualClock()
  const seen = { renders: 0, handle: undefined }
  function Subject(props) {
    seen.renders++
    seen.handle = useHook(props)
    return <div data-subject ref={seen.handle.ref} style={seen.handle.style} />
  }
  const tree = (props, settings) => (
    <StrictMode>
      <PipkitProvider clock={clock} {...settings}>
        <Subject {...props} />
      </PipkitProvider>
    </StrictMode>
  )
  const view = render(tree(initialProps, initialSettings))
  return {
    clock,
    handle: seen.handle,
    element: view.container.querySelector('[data-subject]'),
    renders: () => seen.renders,
    update: (props, settings = initialSettings) => view.rerender(tree(props, settings)),
    play: (seconds) => act(() => clock.play(seconds)),
    unmount: view.unmount,
  }
}
