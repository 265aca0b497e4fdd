import { type UseBodyOptions, useBody } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import type { ReactElement } from 'react'

export function Crate(options: UseBodyOptions<Vector2>): ReactElement {
  const crate = useBody(options)
  return (
    <>
      <button type="button" onClick={() => crate.impulse({ x: 200, y: -1200 })}>
        Kick
      </button>{' '}
      <button type="button" onClick={() => crate.place(options.position)}>
        Put back
      </button>
      <div style={{ height: 200, overflow: 'hidden', borderBottom: '2px solid #888' }}>
        <div ref={crate.ref} style={{ width: 40, height: 40, background: '#b4763b' }} />
      </div>
    </>
  )
}
