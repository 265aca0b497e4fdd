import { useLiveValue, useMotion } from 'pipkit'
import type { TwinName } from 'pipkit/core'
import { type CSSProperties, type ReactElement, useState } from 'react'
import { COLOURS, Demo, Lane } from '../parts/Demo'
import { Weapon } from '../parts/Weapon'

interface SwingProps {
  weapon: 'sword' | 'axe'
  kind: 'twin' | 'curve'
  duration: number
}

interface ArmProps extends SwingProps {
  name: TwinName
  colour: string
  struck: boolean
}

/** Straight up, in radians. The swing ends level, at 0. */
const RAISED = -Math.PI / 2
const REACH = 128
const WEDGE_STEPS = 32

/** The area swept so far. Not an SVG arc, which becomes a whole circle when its ends nearly meet. */
function wedge(angle: number): string {
  const rim = Array.from({ length: WEDGE_STEPS + 1 }, (_, step) => {
    const along = RAISED + ((angle - RAISED) * step) / WEDGE_STEPS
    return `${REACH * Math.cos(along)},${REACH * Math.sin(along)}`
  })
  return `0,0 ${rim.join(' ')}`
}

function Arm({ weapon, kind, duration, name, colour, struck }: ArmProps): ReactElement {
  const motion = kind === 'twin' ? { twin: name } : { curve: name }
  const angle = useLiveValue(useMotion(struck ? 0 : RAISED, { from: RAISED, motion, duration }))
  const degrees = (angle * 180) / Math.PI
  return (
    <Lane name={name} colour={colour} note={`${Math.round(degrees)}°`.replace('-', '−')}>
      <svg viewBox="-145 -145 290 290" role="img" aria-label={`${name} swing`}>
        <circle r={REACH} fill="none" stroke={COLOURS.rule} strokeWidth={1.5} />
        <path d={`M0 ${-REACH}V0H${REACH}`} fill="none" stroke="#9aa39d" strokeDasharray="3 4" />
        <polygon points={wedge(angle)} fill={colour} opacity={0.14} />
        <Weapon name={weapon} transform={`rotate(${degrees}) scale(1.4) translate(-11)`} />
      </svg>
    </Lane>
  )
}

export function Swing(props: SwingProps): ReactElement {
  const [struck, setStruck] = useState(true)
  return (
    <Demo
      title="The swing"
      about="One quarter turn, three characters: a machine, a fighter who follows through, and a rubber prop. Press again in mid-swing, and each turns back without a jolt."
      drawnWith="useMotion"
      actions={
        <button type="button" className="main" onClick={() => setStruck(!struck)}>
          {struck ? 'Raise' : 'Strike'}
        </button>
      }
    >
      <div className="columns" style={{ '--column': '190px' } as CSSProperties}>
        <Arm {...props} struck={struck} name="linear" colour={COLOURS.curve} />
        <Arm {...props} struck={struck} name="easeOutBack" colour={COLOURS.twin} />
        <Arm {...props} struck={struck} name="easeOutElastic" colour={COLOURS.third} />
      </div>
    </Demo>
  )
}
