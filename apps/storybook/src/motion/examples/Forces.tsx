import { useBody, useLiveValue, useMotion } from 'pipkit'
import { type ReactElement, useEffect, useState } from 'react'
import { COLOURS, Demo, Lane } from '../parts/Demo'

interface ForcesProps {
  force: number
  lightMass: number
  heavyMass: number
  drag: number
}

interface CrateProps {
  name: string
  colour: string
  mass: number
  drag: number
  force: number
  /** A change puts it back at the start. */
  take: number
}

const WIDTH = 640
const HEIGHT = 112
const START = 190
const WALL = 624
const GROUND = 98

function Crate({ name, colour, mass, drag, force, take }: CrateProps): ReactElement {
  const size = 30 * Math.cbrt(mass)
  // In one dimension the floor is the far end of the axis, so here it is the wall.
  const crate = useBody({ position: 0, mass, drag, force, floor: WALL - START, restitution: 0.3 })
  useEffect(() => {
    if (take > 0) crate.place(0)
  }, [crate, take])
  const { position, velocity } = useLiveValue(crate)
  const arrow = useLiveValue(useMotion(force / 14, { duration: 0.15 }))
  const left = START + position - size
  const note = `force ÷ mass = ${(force / mass).toFixed(0)} px/s² · ${Math.abs(velocity).toFixed(0)} px/s`

  return (
    <Lane name={`${name}, mass ${mass}`} colour={colour} note={note}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`The ${name} crate`}>
        <path d={`M0 ${GROUND}H${WALL}V10H${WIDTH}V${HEIGHT}H0Z`} fill={COLOURS.rule} />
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
    </Lane>
  )
}

export function Forces({ force, lightMass, heavyMass, drag }: ForcesProps): ReactElement {
  const [pushing, setPushing] = useState(true)
  const [take, setTake] = useState(0)
  const shared = { drag, take, force: pushing ? force : 0 }
  return (
    <Demo
      title="One force, two masses"
      about="The same push gives the light crate more acceleration. Let go, and drag slows both at the same rate."
      drawnWith="useBody"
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
        <Crate {...shared} name="Light" mass={lightMass} colour={COLOURS.curve} />
        <Crate {...shared} name="Heavy" mass={heavyMass} colour={COLOURS.twin} />
      </div>
    </Demo>
  )
}
