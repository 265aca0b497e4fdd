import { EasedPanel, PipkitProvider, type PipkitProviderProps, useSpringStyle } from 'pipkit'
import { type ReactElement, useState } from 'react'

function Scene(): ReactElement {
  const [open, setOpen] = useState(false)
  const tile = useSpringStyle({ x: open ? 180 : 0 })
  return (
    <div style={{ height: 160 }}>
      <button type="button" onClick={() => setOpen(!open)}>
        Toggle
      </button>
      <div ref={tile.ref} style={{ width: 48, height: 48, marginTop: 16, background: '#6d64e8' }} />
      <EasedPanel as="p" open={open} effect="slide">
        The square takes the provider's spring, and this panel its motion.
      </EasedPanel>
    </div>
  )
}

export function Settings(props: PipkitProviderProps): ReactElement {
  return (
    <PipkitProvider {...props}>
      <Scene />
    </PipkitProvider>
  )
}
