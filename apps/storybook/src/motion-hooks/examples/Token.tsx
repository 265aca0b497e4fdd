import { type UseMotionOptions, useMotion } from 'pipkit'
import { type ReactElement, useState } from 'react'

export function Token(options: UseMotionOptions<{ x: number; y: number }>): ReactElement {
  const [away, setAway] = useState(false)
  const token = useMotion(away ? { x: 170, y: 50 } : { x: 0, y: 0 }, {
    style: ({ x, y }) => ({ translate: `${x}px ${y}px` }),
    ...options,
  })
  return (
    <div style={{ height: 170 }}>
      <button type="button" onClick={() => setAway(!away)}>
        Move
      </button>
      <div
        ref={token.ref}
        style={{ width: 48, height: 48, margin: 24, borderRadius: 24, background: '#1f9d74' }}
      />
    </div>
  )
}
