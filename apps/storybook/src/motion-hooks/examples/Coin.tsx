import { type UseBounceOptions, useBounce } from 'pipkit'
import type { ReactElement } from 'react'

export function Coin(options: UseBounceOptions): ReactElement {
  const coin = useBounce(options)
  return (
    <>
      <button type="button" onClick={() => coin.drop()}>
        Drop
      </button>{' '}
      <button type="button" onClick={() => coin.kick(500)}>
        Kick
      </button>
      <div style={{ paddingTop: 160, borderBottom: '2px solid #888' }}>
        <div
          ref={coin.ref}
          style={{ width: 48, height: 48, margin: 'auto', borderRadius: 24, background: '#d9a227' }}
        />
      </div>
    </>
  )
}
