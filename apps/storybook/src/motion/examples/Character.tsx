import { useLiveValue, useMover } from 'pipkit'
import { type ReactElement, useRef } from 'react'
import { COLOURS, Demo, Figures } from '../parts/Demo'

interface CharacterProps {
  acceleration: number
  maxSpeed: number
  friction: number
  wholePixels: boolean
  carryFraction: boolean
}

const WIDTH = 640
const HEIGHT = 380
/** Half the knight's size. */
const HALF = 24
const BOUNDS = { min: { x: HALF, y: HALF }, max: { x: WIDTH - HALF, y: HEIGHT - HALF } }
const PAD = [
  { label: 'Left', sign: '←', x: -1, y: 0 },
  { label: 'Up', sign: '↑', x: 0, y: -1 },
  { label: 'Down', sign: '↓', x: 0, y: 1 },
  { label: 'Right', sign: '→', x: 1, y: 0 },
]

function Knight({ facing }: { facing: number }): ReactElement {
  return (
    <g shapeRendering="crispEdges" transform="scale(4) translate(-6 -6)">
      <path d="M5 0h3v1h-1v1h-2z" fill="#d1495b" />
      <path d="M3 2h6v5h-6zM3 10h2v2h-2zM7 10h2v2h-2z" fill="#8f9ab0" />
      <path d="M2 7h8v2h-1v1h-6v-1h-1z" fill={COLOURS.twin} />
      <path d={`M${4 + facing} 4h4v1h-4z`} fill="#1f2433" />
      <path d="M10 3h1v5h1v1h-1v1h-1v-1h-1v-1h1z" fill="#d9a227" />
    </g>
  )
}

export function Character(settings: CharacterProps): ReactElement {
  const arena = useRef<HTMLDivElement>(null)
  const hero = useMover({
    ...settings,
    position: { x: 140, y: HEIGHT / 2 },
    bounds: BOUNDS,
    keys: 'both',
    keysWithin: arena,
  })
  const { position, velocity, stoppingDistance } = useLiveValue(hero)
  const speed = Math.hypot(velocity.x, velocity.y)
  const slide = speed > 0 ? stoppingDistance / speed : 0
  const letGo = (): void => hero.setInput({ x: 0, y: 0 })
  const figures = {
    Speed: `${speed.toFixed(0)} px/s`,
    'Stopping distance': `${stoppingDistance.toFixed(0)} px`,
    'Time to top speed': `${(settings.maxSpeed / settings.acceleration).toFixed(2)} s`,
    Position: [position.x, position.y]
      .map((at) => at.toFixed(settings.wholePixels ? 0 : 1))
      .join(', '),
  }

  return (
    <div ref={arena}>
      <Demo
        title="A character with weight"
        about={`Click the floor, then steer with the arrows or WASD. The ring is where it would stop.${settings.wholePixels ? ' In whole pixels, a slow walk gets nowhere unless carryFraction is on.' : ''}`}
        drawnWith="useMover"
        actions={PAD.map(({ label, sign, x, y }) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            style={{ touchAction: 'none' }}
            onPointerDown={() => hero.setInput({ x, y })}
            onPointerUp={letGo}
            onPointerLeave={({ buttons }) => {
              if (buttons > 0) letGo()
            }}
            onPointerCancel={letGo}
          >
            {sign}
          </button>
        ))}
      >
        <button
          type="button"
          className="scene"
          aria-label="Floor"
          style={{ display: 'block', width: '100%', padding: 0 }}
        >
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="A knight on a tiled floor">
            <pattern id="tiles" width={40} height={38} patternUnits="userSpaceOnUse">
              <path d="M40 0V38H0" fill="none" stroke={COLOURS.rule} strokeWidth={2} />
            </pattern>
            <rect width={WIDTH} height={HEIGHT} fill="url(#tiles)" />
            <g transform={`translate(${position.x} ${position.y})`}>
              <g
                stroke={COLOURS.curve}
                strokeWidth={2}
                fill="none"
                opacity={Math.min(stoppingDistance / 20, 1)}
              >
                <line x2={velocity.x * slide} y2={velocity.y * slide} strokeDasharray="4 4" />
                <circle cx={velocity.x * slide} cy={velocity.y * slide} r={9} />
              </g>
              <Knight facing={Math.sign(velocity.x)} />
            </g>
          </svg>
        </button>
        <Figures of={figures} />
      </Demo>
    </div>
  )
}
