import type { Meta, StoryObj } from '@storybook/react-vite'
import { useLiveValue, useMotion } from 'pipkit'
import type { TwinName } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { choice, slider } from '../support/controls'
import { Demo } from './Demo'
import { COLOURS } from './look'
import { Weapon } from './Weapon'

interface SwingProps {
  weapon: 'sword' | 'axe'
  kind: 'twin' | 'curve'
  duration: number
}

interface LaneProps extends SwingProps {
  name: TwinName
  colour: string
  struck: boolean
}

/** Straight up, in radians. The swing ends level, at 0. */
const RAISED = -Math.PI / 2
const REACH = 128

function Lane({ weapon, kind, duration, name, colour, struck }: LaneProps): ReactElement {
  const motion = kind === 'twin' ? { twin: name } : { curve: name }
  const angle = useLiveValue(useMotion(struck ? 0 : RAISED, { from: RAISED, motion, duration }))
  const degrees = (angle * 180) / Math.PI
  const tip = `${REACH * Math.cos(angle)} ${REACH * Math.sin(angle)}`
  return (
    <svg className="scene" viewBox="0 0 300 330" role="img" aria-label={`${name} swing`}>
      <text x={16} y={28} fontSize={15} fontWeight={700} fill={colour}>
        {name}
      </text>
      <text x={284} y={30} fontSize={22} fontWeight={600} textAnchor="end" fill={COLOURS.ink}>
        {String(Math.round(degrees)).replace('-', '−')}°
      </text>
      <g transform="translate(140 190)">
        <circle r={REACH} fill="none" stroke={COLOURS.rule} />
        <path d={`M0 ${-REACH}V0H${REACH}`} fill="none" stroke="#a4abbd" strokeDasharray="3 4" />
        <path
          d={`M0 0V${-REACH}A${REACH} ${REACH} 0 0 ${angle > RAISED ? 1 : 0} ${tip}Z`}
          fill={colour}
          opacity={0.14}
        />
        <Weapon name={weapon} transform={`rotate(${degrees}) scale(1.4) translate(-11)`} />
      </g>
    </svg>
  )
}

function Swing(props: SwingProps): ReactElement {
  const [struck, setStruck] = useState(true)
  const lane = { ...props, struck }
  return (
    <Demo
      title="The swing"
      about="One quarter turn, three characters: a machine, a fighter who follows through, and a rubber prop. Press again in mid-swing, and each turns back without a jolt."
      actions={
        <button type="button" className="main" onClick={() => setStruck(!struck)}>
          {struck ? 'Raise' : 'Strike'}
        </button>
      }
    >
      <div className="grid">
        <Lane {...lane} name="linear" colour={COLOURS.curve} />
        <Lane {...lane} name="easeOutBack" colour={COLOURS.twin} />
        <Lane {...lane} name="easeOutElastic" colour={COLOURS.third} />
      </div>
    </Demo>
  )
}

/** Drawn with `useMotion`, whose page has code to copy. */
const meta = {
  title: 'Motion/The swing',
  component: Swing,
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { weapon: 'sword', kind: 'twin', duration: 0.6 },
  argTypes: {
    weapon: choice(['sword', 'axe'], "'sword'", 'What is swung'),
    kind: choice(['twin', 'curve'], "'twin'", 'A law of motion, or the curve of the same name'),
    duration: slider([0.2, 2, 0.1], 0.6, 'Seconds until it looks arrived'),
  },
} satisfies Meta<typeof Swing>
export default meta

export const Sword: StoryObj<typeof meta> = {}

export const AxeOnCurves: StoryObj<typeof meta> = { args: { weapon: 'axe', kind: 'curve' } }
