import { useLiveValue } from 'pipkit'
import { type EasingName, easings, projectile } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { COLOURS, Demo, Lane } from '../parts/Demo'
import { usePlayhead } from '../parts/usePlayhead'
import { Weapon, type WeaponName } from '../parts/Weapon'

interface ThrowProps {
  weapon: WeaponName
  flight: 'pointing' | 'spinning'
  height: number
  duration: number
}

interface FlightProps extends ThrowProps {
  easing: EasingName
  note: string
  colour: string
}

const FROM = { x: 70, y: 160 }
const TO = { x: 550, y: 130 }
const GROUND = 216
const TURNS = 3
const MARKS = Array.from({ length: 31 }, (_, index) => index / 30)

function Flight(props: FlightProps): ReactElement {
  const { weapon, flight, height, duration, easing, note, colour } = props
  const { time } = usePlayhead(duration)
  const elapsed = useLiveValue(time) / duration
  const arc = projectile({ from: FROM, to: TO, height, duration: 1 })
  const progress = easings[easing](elapsed)
  const { position, angle } = arc.at(progress)
  // Whole turns, so that it still lands point first.
  const spin = flight === 'spinning' ? TURNS * 2 * Math.PI * progress : 0
  const landing = arc.at(1).angle
  const target = { x: TO.x + 44 * Math.cos(landing), y: TO.y + 44 * Math.sin(landing) }

  return (
    <Lane name={easing} colour={colour} note={note}>
      <svg viewBox="0 0 640 228" role="img" aria-label={`${easing} throw`}>
        <rect y={GROUND} width={640} height={12} fill={COLOURS.rule} />
        {MARKS.map((mark) => {
          const { x, y } = arc.at(easings[easing](mark)).position
          const opacity = mark <= elapsed ? 0.75 : 0.18
          return <circle key={mark} cx={x} cy={y} r={2.5} fill={colour} opacity={opacity} />
        })}
        <path
          d={`M${target.x - 14} ${GROUND}L${target.x + 4} ${target.y}L${target.x + 30} ${GROUND}`}
          fill="none"
          stroke="#8a5a33"
          strokeWidth={5}
        />
        {[40, 30, 20, 10].map((radius, ring) => (
          <ellipse
            key={radius}
            cx={target.x}
            cy={target.y}
            rx={radius * 0.55}
            ry={radius}
            fill={ring % 2 === 0 ? '#fffaf0' : '#d1495b'}
            stroke={ring === 0 ? '#475069' : 'none'}
          />
        ))}
        <Weapon
          name={weapon}
          transform={`translate(${position.x} ${position.y}) rotate(${((angle + spin) * 180) / Math.PI}) translate(-54)`}
        />
      </svg>
    </Lane>
  )
}

export function Throw(props: ThrowProps): ReactElement {
  const [take, setTake] = useState(0)
  return (
    <Demo
      title="The throw"
      about="Both follow one gravity arc and land together. The dots are equal steps of time: where they crowd, the weapon is slow."
      drawnWith="projectile"
      actions={
        <button type="button" className="main" onClick={() => setTake(take + 1)}>
          Throw
        </button>
      }
    >
      <div key={take} className="stack">
        <Flight {...props} easing="linear" note="True free flight" colour={COLOURS.curve} />
        <Flight {...props} easing="easeOutQuad" note="Hurled, then spent" colour={COLOURS.twin} />
      </div>
    </Demo>
  )
}
