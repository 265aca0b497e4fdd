import { type UseSpringOptions, useSpring } from 'pipkit'
import { type ReactElement, useState } from 'react'

export function Box(options: UseSpringOptions<{ width: number; height: number }>): ReactElement {
  const [large, setLarge] = useState(false)
  const box = useSpring(large ? { width: 200, height: 110 } : { width: 60, height: 60 }, {
    style: ({ width, height }) => ({ width, height }),
    ...options,
  })
  return (
    <div style={{ height: 190 }}>
      <button type="button" onClick={() => setLarge(!large)}>
        Resize
      </button>{' '}
      <button type="button" onClick={() => box.impulse({ width: 900 })}>
        Flick
      </button>
      <div ref={box.ref} style={{ marginTop: 16, borderRadius: 12, background: '#1f9d74' }} />
    </div>
  )
}
