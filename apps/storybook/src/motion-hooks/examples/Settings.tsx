import { EasedPanel, PipkitProvider, type PipkitProviderProps, useSpringStyle } from 'pipkit'
import { type ReactElement, useState } from 'react'

function Scene(): ReactElement {
  const [open, setOpen] = useState(true)
  const tile = useSpringStyle({ x: open ? 180 : 0 }, { from: { x: 0 } })
  return (
    <div style={{ minHeight: 160 }}>
      <button type="button" onClick={() => setOpen(!open)}>
        Toggle
      </button>
      <div
        ref={tile.ref}
        style={{ width: 48, height: 48, marginTop: 16, borderRadius: 8, background: '#1f9d74' }}
      />
      <EasedPanel as="p" open={open} effect="slide" appear>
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
