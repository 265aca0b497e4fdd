import { useBounce } from 'pipkit'
import { type ReactElement, useState } from 'react'
import { COLOURS, Demo, Figures } from '../parts/Demo'

interface SlimeProps {
  gravity: number
  restitution: number
  squash: number
}

export function Slime(settings: SlimeProps): ReactElement {
  const [impacts, setImpacts] = useState({ count: 0, speed: 0 })
  const slime = useBounce({
    ...settings,
    from: 230,
    onBounce: (speed) => setImpacts(({ count }) => ({ count: count + 1, speed })),
  })
  return (
    <Demo
      title="Drop, kick, squash"
      about="Each impact reports its exact speed, ready to set the volume of a sound or the size of a puff of dust."
      drawnWith="useBounce"
      actions={
        <>
          <button type="button" onClick={() => slime.kick(500)}>
            Kick
          </button>
          <button type="button" className="main" onClick={() => slime.drop()}>
            Drop
          </button>
        </>
      }
    >
      <div
        className="scene"
        style={{ display: 'grid', height: 340, placeItems: 'end center', alignContent: 'end' }}
      >
        <svg
          ref={slime.ref}
          viewBox="0 0 80 64"
          style={{ width: 80 }}
          role="img"
          aria-label="A slime"
        >
          <path d="M40 0C48 14 80 22 80 44Q80 64 40 64T0 44C0 22 32 14 40 0Z" fill="#2bb3a3" />
          <path
            d="M12 38Q15 28 26 22"
            fill="none"
            stroke="#c8f5ee"
            strokeWidth={4}
            strokeLinecap="round"
          />
          <path
            d="M30 38v4M50 38v4M34 51q6 4 12 0"
            fill="none"
            stroke="#1f2433"
            strokeWidth={4}
            strokeLinecap="round"
          />
        </svg>
        <div style={{ width: '100%', height: 24, background: COLOURS.rule }} />
      </div>
      <Figures
        of={{ Impacts: impacts.count, 'Speed of the last': `${impacts.speed.toFixed(0)} px/s` }}
      />
    </Demo>
  )
}
