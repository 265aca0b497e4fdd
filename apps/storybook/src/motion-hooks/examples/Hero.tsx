import { type UseMoverOptions, useMover } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import { type ReactElement, useRef } from 'react'

export function Hero(options: UseMoverOptions<Vector2>): ReactElement {
  const floor = useRef<HTMLButtonElement>(null)
  const hero = useMover({ keysWithin: floor, ...options })
  return (
    <button ref={floor} type="button" style={{ position: 'relative', width: 280, height: 200 }}>
      Click here, then steer with the keys
      <span
        ref={hero.ref}
        style={{
          position: 'absolute',
          inset: 0,
          width: 32,
          height: 32,
          borderRadius: 8,
          background: '#1f9d74',
        }}
      />
    </button>
  )
}
