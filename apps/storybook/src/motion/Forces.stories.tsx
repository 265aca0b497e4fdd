import type { Meta, StoryObj } from '@storybook/react-vite'
import { useBody, useLiveValue, useMotion } from 'pipkit'
import { type ReactElement, useEffect, useState } from 'react'
import { slider } from '../support/controls'
import { Demo } from './Demo'
import { COLOURS } from './look'

interface ForcesProps {
  force: number
  lightMass: number
  heavyMass: number
  drag: number
}

interface LaneProps {
  name: string
  colour: string
  mass: number
  drag: number
  force: number
  /** A change puts it back at the start. */
  take: number
}

const [START, WALL, GROUND] = [190, 896, 128]

function Lane({ name, colour, mass, drag, force, take }: LaneProps): ReactElement {
  const size = 30 * Math.cbrt(mass)
  // In one dimension the floor is the far end of the axis, so here it is the wall.
  const crate = useBody({ position: 0, mass, drag, force, floor: WALL - START, restitution: 0.3 })
  useEffect(() => {
    if (take > 0) crate.place(0)
  }, [crate, take])
  const { position, velocity } = useLiveValue(crate)
  const arrow = useLiveValue(useMotion(force / 14, { duration: 0.15 }))
  const left = START + position - size

  return (
    <svg className="scene" viewBox="0 0 920 144" role="img" aria-label={`The ${name} crate`}>
      <path d={`M0 ${GROUND}H${WALL}V0H920V144H0Z`} fill={COLOURS.rule} />
      <text x={18} y={28} fontSize={15} fontWeight={700} fill={colour}>
        {name}, mass {mass}
      </text>
      <text x={WALL - 16} y={28} fontSize={14} textAnchor="end" fill={COLOURS.quiet}>
        force ÷ mass = {(force / mass).toFixed(0)} px/s² · speed {Math.abs(velocity).toFixed(0)}{' '}
        px/s
      </text>
      <g transform={`translate(${left} ${GROUND - size})`}>
        <rect width={size} height={size} rx={3} fill={colour} />
        <path
          d={`M5 5H${size - 5}V${size - 5}H5ZL${size - 5} ${size - 5}M5 ${size - 5}L${size - 5} 5`}
          fill="none"
          stroke="#fff"
          strokeOpacity={0.45}
          strokeWidth={2}
        />
        <path
          d={`M-5 ${size / 2}l-11 -9v6h${-arrow}v6h${arrow}v6Z`}
          fill={COLOURS.ink}
          opacity={Math.min(arrow / 5, 1)}
        />
      </g>
    </svg>
  )
}

function Forces({ force, lightMass, heavyMass, drag }: ForcesProps): ReactElement {
  const [pushing, setPushing] = useState(true)
  const [take, setTake] = useState(0)
  const lane = { drag, take, force: pushing ? force : 0 }
  return (
    <Demo
      title="One force, two masses"
      about="The same push gives the light crate more acceleration. Let go, and drag slows both at the same rate."
      actions={
        <>
          <button type="button" onClick={() => setPushing(!pushing)}>
            {pushing ? 'Let go' : 'Push'}
          </button>
          <button type="button" className="main" onClick={() => setTake(take + 1)}>
            Back to the start
          </button>
        </>
      }
    >
      <div className="stack">
        <Lane {...lane} name="Light" mass={lightMass} colour={COLOURS.curve} />
        <Lane {...lane} name="Heavy" mass={heavyMass} colour={COLOURS.twin} />
      </div>
    </Demo>
  )
}

/** Drawn with `useBody`, whose page has code to copy. */
const meta = {
  title: 'Motion/Forces',
  component: Forces,
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { force: 600, lightMass: 1, heavyMass: 5, drag: 0.6 },
  argTypes: {
    force: slider([100, 1200, 50], 600, 'In mass·px/s²'),
    lightMass: slider([0.2, 4, 0.2], 1, 'Of the upper crate'),
    heavyMass: slider([1, 20, 1], 5, 'Of the lower crate'),
    drag: slider([0, 5, 0.1], 0.6, 'A rate per second'),
  },
} satisfies Meta<typeof Forces>
export default meta

export const LightAndHeavy: StoryObj<typeof meta> = {}
